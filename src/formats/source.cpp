#include "formats/source.hpp"

#include <algorithm>
#include <utility>

#include "formats/text.hpp"

namespace clew {

std::string_view takeLine(std::string_view& text) {
    // Searching a window at a time keeps a file with only one kind of line end linear.
    constexpr std::size_t window = 1024;
    std::size_t end = 0;
    for (std::size_t clear = window; clear == window; end += clear) {
        std::string_view part = text.substr(end, window);
        part = part.substr(0, part.find('\n'));
        clear = std::min(part.find('\r'), part.size());
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    // Text written twice in Windows' text mode ends its lines in CR CR LF.
    const std::size_t ending = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
    text.remove_prefix(std::min(ending, text.size()));
    return line;
}

Source::Source(std::string_view name, std::string_view text) : name_(printable(name)), text_(text) {}

void Source::report(Severity severity, std::string_view at, std::string message, std::string advice) {
    const bool firstError = severity == Severity::Error && !std::exchange(failed_, true);
    if (diagnostics_.size() >= maxMessages && !firstError && severity != Severity::Note) {
        ++omitted_;
        return;
    }
    diagnostics_.push_back({severity, name_, placeOf(at), std::move(message), std::move(advice)});
}

void Source::error(std::string_view at, std::string message, std::string advice) {
    report(Severity::Error, at, std::move(message), std::move(advice));
}

std::vector<Diagnostic> Source::diagnostics() const {
    std::vector<Diagnostic> sorted = diagnostics_;
    // Line 0 wraps round, which puts what concerns the whole file last.
    std::ranges::stable_sort(sorted, {}, [](const Diagnostic& diagnostic) {
        return std::pair(diagnostic.place.line - 1, diagnostic.place.column);
    });
    if (omitted_ > 0) {
        sorted.push_back(aboutFile(Severity::Note, name_, counted(omitted_, "more problem") + " not shown"));
    }
    return sorted;
}

Place Source::placeOf(std::string_view at) const {
    if (at.data() == nullptr) return {};
    std::string_view rest = text_;
    for (std::size_t number = 1;; ++number) {
        const std::string_view line = takeLine(rest);
        if (at.data() < rest.data() || rest.empty()) return placeIn(line, number, at.data() - line.data());
    }
}

}  // namespace clew
