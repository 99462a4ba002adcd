#include "cli/progress_line.hpp"

#include <fmt/format.h>

#include "platform/files.hpp"

namespace clew::cli {

ProgressLine::ProgressLine(std::string label)
    : label_(std::move(label)), runner_(isTerminal(Stream::Errors) ? threadRunner() : nullptr) {}

void ProgressLine::showUntilDone(Workers& workers, const Workers::Ticket& ticket, float overall) {
    constexpr Duration timeBetweenShows{100};
    bool showing = false;
    const auto wipe = [&](const char* code) { showing ? writeTo(Stream::Errors, code) : Written(); };
    const std::unique_ptr<const char, decltype(wipe)> howeverItEnds("\r\x1b[K", wipe);
    do {
        if (const Time now = Time::clock::now(); now >= nextShow_) {
            const float done = std::max(ticket.fraction(), overall);
            const std::string amount = done > 0 ? fmt::format("{:.0f}%", 100 * done)
                                                : fmt::format("{:.1f} s", Seconds(now - began_).count());
            writeTo(Stream::Errors, fmt::format("\r{}... {}\x1b[K", label_, amount));
            showing = true;
            nextShow_ = now + timeBetweenShows;
        }
        ticket.waitUpTo(timeBetweenShows);
    } while (!workers.collect());
}

}  // namespace clew::cli
