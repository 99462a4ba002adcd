#include "base/reporter.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace clew {

Reporter::Reporter(std::string_view name, std::string_view text, Origin origin)
    : name_(printable(name)), text_(text), origin_(origin) {}

void Reporter::report(Severity severity, std::string_view at, std::string message, std::string advice) {
    const bool firstError = severity == Severity::Error && !std::exchange(failed_, true);
    if (diagnostics_.size() >= maxMessages && !firstError && severity != Severity::Note) {
        ++omitted_;
        return;
    }
    diagnostics_.push_back({severity, name_, placeOf(at), std::move(message), std::move(advice)});
}

void Reporter::error(std::string_view at, std::string message, std::string advice) {
    report(Severity::Error, at, std::move(message), std::move(advice));
}

void Reporter::ask(std::string_view at, std::string message, std::string advice) {
    const std::size_t before = diagnostics_.size();
    error(at, std::move(message), std::move(advice));
    if (diagnostics_.size() > before) diagnostics_.back().advisesOptions = true;
}

std::vector<Diagnostic> Reporter::diagnostics() const {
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

Place Reporter::placeOf(std::string_view at) const {
    if (at.data() == nullptr || origin_ == Origin::Drawn) return {};
    std::string_view rest = text_;
    for (std::size_t number = 1;; ++number) {
        const std::string_view line = takeLine(rest);
        if (at.data() < rest.data() || rest.empty()) return placeIn(line, number, at.data() - line.data());
    }
}

}  // namespace clew
