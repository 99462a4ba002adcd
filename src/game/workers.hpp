#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <list>
#include <memory>
#include <utility>

#include "game/time.hpp"
#include "maze/progress.hpp"

namespace clew {

/// Runs long work on other threads, and hands each result back on the thread that calls `collect`.
class Workers {
    struct Job {
        Progress progress;
        std::atomic<bool> done = false;
        /// Yields the step that takes the result in.
        std::future<std::function<void()>> finish;
    };

public:
    /// A claim on a result. Dropping it calls the work off without waiting for it, so `then` never runs
    /// after its owner has gone.
    class Ticket {
    public:
        Ticket() = default;
        Ticket(Ticket&&) noexcept = default;
        Ticket& operator=(Ticket other) noexcept {
            job_.swap(other.job_);
            return *this;
        }
        ~Ticket() {
            if (job_) job_->progress.cancel();
        }

        bool isPending() const { return job_ && job_->finish.valid(); }
        float fraction() const { return job_->progress.fraction(); }
        /// Gives quick work the time to finish, so that its result is in the next frame.
        void waitUpTo(Duration time) const {
            if (isPending()) job_->finish.wait_for(time);
        }

    private:
        friend Workers;
        explicit Ticket(std::shared_ptr<Job> job) : job_(std::move(job)) {}

        std::shared_ptr<Job> job_;
    };

    /// `wake` is called on a worker's thread when there is something to collect.
    explicit Workers(std::function<void()> wake) : wake_(std::move(wake)) {}
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    /// `work(Progress&)` may outlive its caller, so it must own all that it uses. `then` gets its result.
    template <class Work, class Then>
    [[nodiscard]] Ticket start(Work work, Then then) {
        return launch([work = std::move(work), then = std::move(then)](Progress& progress) mutable {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return std::function<void()>(
                [then = std::move(then), result]() mutable { then(std::move(*result)); });
        });
    }

    /// Takes in finished results, and returns whether there were any. What the work threw is thrown here.
    bool collect();
    bool isIdle() const { return jobs_.empty(); }

private:
    Ticket launch(std::function<std::function<void()>(Progress&)> work);

    std::function<void()> wake_;
    std::list<std::shared_ptr<Job>> jobs_;
};

}  // namespace clew
