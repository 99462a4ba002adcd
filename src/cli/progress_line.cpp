#include "cli/progress_line.hpp"

#include <chrono>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "cli/console.hpp"

namespace clew::cli {

ProgressLine::ProgressLine(std::string label) : label_(std::move(label)) {
    if (isTerminal(STDERR_FILENO))
        thread_ = std::jthread([this](const std::stop_token& stop) { show(stop); });
}

std::unique_lock<std::mutex> ProgressLine::pause() {
    std::unique_lock lock(mutex_);
    wipe();
    return lock;
}

void ProgressLine::show(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const auto began = std::chrono::steady_clock::now();
    std::condition_variable_any alarm;
    std::unique_lock lock(mutex_);
    for (auto wait = 300ms; !alarm.wait_for(lock, stop, wait, [&] { return stop.stop_requested(); });
         wait = 100ms) {
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
        const float done = progress_.fraction();
        const std::string amount =
            done > 0 ? fmt::format("{:.0f}%", 100 * done) : fmt::format("{:.1f} s", taken.count());
        writeAll(STDERR_FILENO, fmt::format("\r{}... {}\x1b[K", label_, amount));
        showing_ = true;
    }
    wipe();
}

void ProgressLine::wipe() {
    if (std::exchange(showing_, false)) writeAll(STDERR_FILENO, "\r\x1b[K");
}

}  // namespace clew::cli
