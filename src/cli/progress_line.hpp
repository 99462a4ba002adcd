#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "maze/progress.hpp"

namespace clew::cli {

/// While it lives, shows on standard error how far long work is: only on a terminal, and only once the work
/// has taken a moment. It wipes its line when it goes.
class ProgressLine {
public:
    explicit ProgressLine(std::string label);

    /// For the work to report to. Until it does, the line shows the time taken.
    Progress& progress() { return progress_; }
    /// Wipes the line and keeps it away while the lock is held, so that something else can be printed.
    [[nodiscard]] std::unique_lock<std::mutex> pause();

private:
    void show(const std::stop_token& stop);
    void wipe();

    std::string label_;
    Progress progress_;
    std::mutex mutex_;
    bool showing_ = false;
    std::jthread thread_;
};

/// Does `work`, which prints nothing, under a progress line.
template <class Work>
auto withProgress(std::string label, Work work) {
    const ProgressLine line(std::move(label));
    return work();
}

}  // namespace clew::cli
