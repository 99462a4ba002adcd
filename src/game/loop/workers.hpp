#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <utility>

#include "base/task.hpp"
#include "game/loop/schedule.hpp"
#include "platform/runner.hpp"

namespace clew {

/// Has a runner do tasks in the background, and hands each result back on the thread that calls `collect`.
class Workers {
    struct Entry {
        std::shared_ptr<Job> job;
        /// Takes the result in.
        std::function<void()> deliver;
    };

public:
    /// A claim on a result. Dropping it stops the work at its next pause, and `then` never runs.
    class Ticket {
    public:
        Ticket() = default;
        Ticket(Ticket&&) noexcept = default;
        Ticket& operator=(Ticket other) noexcept {
            entry_.swap(other.entry_);
            runner_ = other.runner_;
            return *this;
        }
        ~Ticket() {
            if (!entry_) return;
            entry_->deliver = nullptr;
            entry_->job->cancel();
        }

        bool isPending() const { return entry_ && entry_->deliver; }
        float fraction() const { return entry_->job->fraction(); }
        /// Gives quick work the time to finish, so that its result is in the next frame.
        void waitUpTo(Duration time) const {
            if (isPending()) runner_->await(*entry_->job, time);
        }

    private:
        friend Workers;
        Ticket(std::shared_ptr<Entry> entry, Runner& runner) : entry_(std::move(entry)), runner_(&runner) {}

        std::shared_ptr<Entry> entry_;
        Runner* runner_ = nullptr;
    };

    explicit Workers(Runner& runner) : runner_(&runner) {}

    /// The task may outlive its caller on another thread, so it must own all that it uses.
    template <class Result, class Then>
    [[nodiscard]] Ticket start(Task<Result> work, Then then) {
        const auto task = std::make_shared<Task<Result>>(std::move(work));
        return launch([task] { return task->step() ? std::optional(task->fraction()) : std::nullopt; },
                      [task, then = std::move(then)]() mutable { then(task->finish()); });
    }

    /// Takes in finished results, and returns whether there were any. What the work threw is thrown here.
    bool collect();
    bool isIdle() const { return entries_.empty(); }

private:
    Ticket launch(Job::Slice slice, std::function<void()> deliver);

    Runner* runner_;
    std::list<std::shared_ptr<Entry>> entries_;
};

/// The one piece of work that the user is waiting for, if any. If it takes long, the window shows its label
/// and a progress bar, and Esc calls it off. No screen changes meanwhile, and key presses wait their turn.
class Waiting {
public:
    Waiting(Workers& workers, const Schedule& schedule) : workers_(&workers), schedule_(&schedule) {}

    template <class Result, class Then>
    void on(std::string label, Task<Result> work, Then then) {
        ticket_ = workers_->start(std::move(work), std::move(then));
        label_ = std::move(label);
        since_ = schedule_->now();
        isNew_ = true;
    }
    void cancel() { ticket_ = {}; }
    /// Takes in all finished work, after giving this a moment to finish unseen. Returns whether there was
    /// any.
    bool collect();

    bool isOn() const { return ticket_.isPending(); }
    const std::string& label() const { return label_; }
    Seconds elapsed() const { return schedule_->now() - since_; }
    float fraction() const { return ticket_.fraction(); }

private:
    Workers* workers_;
    const Schedule* schedule_;
    Workers::Ticket ticket_;
    std::string label_;
    Time since_;
    bool isNew_ = false;
};

}  // namespace clew
