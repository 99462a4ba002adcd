#pragma once

#include <optional>
#include <string>

#include "game/loop/workers.hpp"

namespace clew::cli {

/// Shows on standard error how far long work is: only on a terminal, and only once the work has taken a
/// moment. Between tasks the line is wiped, so that other things can be printed.
class ProgressLine {
public:
    explicit ProgressLine(std::string label);

    /// `overall` says how far a series of tasks is. A task that cannot tell either shows the time taken.
    template <class Result>
    Result run(Task<Result> task, float overall = 0) {
        if (!runner_) return task.finish();
        std::optional<Result> result;
        Workers workers(*runner_);
        showUntilDone(workers,
                      workers.start(std::move(task), [&](Result done) { result.emplace(std::move(done)); }),
                      overall);
        return std::move(*result);
    }

private:
    void showUntilDone(Workers& workers, const Workers::Ticket& ticket, float overall);

    std::string label_;
    /// Null where nobody is watching.
    std::unique_ptr<Runner> runner_;
    Time began_ = Time::clock::now();
    Time nextShow_ = began_ + Duration(300);
};

template <class Result>
Result withProgress(std::string label, Task<Result> task) {
    return ProgressLine(std::move(label)).run(std::move(task));
}

}  // namespace clew::cli
