#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "platform/time.hpp"

namespace clew {

/// Background work as a runner sees it. Its slices run one after another, on any thread.
class Job {
public:
    /// Does a little, and returns how far the work is; nothing once it is done.
    using Slice = std::function<std::optional<float>()>;

    explicit Job(Slice slice) : slice_(std::move(slice)) {}

    /// Returns whether there is more to do.
    bool step() {
        if (const auto fraction = cancelled_ ? std::nullopt : slice_()) {
            fraction_ = *fraction;
            return true;
        }
        slice_ = nullptr;
        over_ = true;
        return false;
    }

    void cancel() { cancelled_ = true; }
    bool isOver() const { return over_; }
    float fraction() const { return fraction_; }

private:
    Slice slice_;
    std::atomic<float> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> over_ = false;
};

/// Decides where and when jobs run.
class Runner {
public:
    virtual ~Runner() = default;

    virtual void start(std::shared_ptr<Job> job) = 0;
    /// Returns once the job is over, or after this time.
    virtual void await(Job& job, Duration time) = 0;
    /// Whether jobs get on only when they are lent part of a frame.
    virtual bool needsTime() const { return false; }
    virtual void lendTime() {}
};

/// Runs jobs on the caller's thread, a few slices between frames.
std::unique_ptr<Runner> sliceRunner();
/// Runs each job on a thread of its own, which calls `wake` at the end. When it goes, it does not wait for a
/// job that is slow to stop.
std::unique_ptr<Runner> threadRunner(std::function<void()> wake = {});

}  // namespace clew
