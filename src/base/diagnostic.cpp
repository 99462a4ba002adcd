#include "base/diagnostic.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <utf8.h>

#include "base/text.hpp"

namespace clew {
namespace {

/// Bytes of a long line that are shown on each side of the caret.
constexpr std::size_t excerptReach = 36;

std::string excerptOf(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, '\t', ' ');
    return printable(spaced);
}

/// East Asian scripts and emoji take two columns.
std::size_t columnsOf(const std::string& text) {
    std::size_t columns = 0;
    for (const char32_t c : utf8::utf8to32(text)) {
        const bool wide = (c >= 0x2e80 && c <= 0xd7a3) || (c >= 0xff01 && c <= 0xff60) || c >= 0x1f300;
        columns += wide ? 2 : 1;
    }
    return columns;
}

}  // namespace

std::string_view nameOf(Severity severity) {
    return std::array{"note", "warning", "error"}[static_cast<std::size_t>(severity)];
}

Place placeIn(std::string_view line, std::size_t number, std::size_t byte) {
    byte = std::min(byte, line.size());
    const bool fits = line.size() <= 2 * excerptReach;
    const std::size_t from = fits || byte <= excerptReach ? 0 : nextBoundary(line, byte - excerptReach);
    const std::size_t to = std::max(byte, nextBoundary(line, from + 2 * excerptReach));

    const std::string before = (from > 0 ? "..." : "") + excerptOf(line.substr(from, byte - from));
    const auto column = std::ranges::count_if(line.substr(0, byte), beginsCharacter) + 1;
    return {number, static_cast<std::size_t>(column),
            before + excerptOf(line.substr(byte, to - byte)) + (to < line.size() ? "..." : ""),
            columnsOf(before)};
}

Diagnostic aboutFile(Severity severity, std::string_view file, std::string message, std::string advice) {
    return {severity, printable(file), Place{}, std::move(message), std::move(advice)};
}

std::string render(const Diagnostic& diagnostic) {
    const Place& place = diagnostic.place;
    std::string text = diagnostic.file;
    if (place.line > 0) text += fmt::format(":{}:{}", place.line, place.column);
    text += fmt::format(": {}: {}\n", nameOf(diagnostic.severity), diagnostic.message);
    if (!place.excerpt.empty()) {
        text += fmt::format("{:>5} | {}\n{:>5} | {:>{}}\n", place.line, place.excerpt,
                            std::string(std::to_string(place.line).size(), ' '), '^', place.caret + 1);
    }
    if (!diagnostic.advice.empty()) text += fmt::format("  help: {}\n", diagnostic.advice);
    return text;
}

std::string render(std::span<const Diagnostic> diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += render(diagnostic);
    return text;
}

std::string renderForWindow(std::vector<Diagnostic> diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.advisesOptions) diagnostic.advice.clear();
    }
    return render(diagnostics);
}

}  // namespace clew
