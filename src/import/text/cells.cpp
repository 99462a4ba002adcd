#include "import/text/cells.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isPunctuation(char c) {
    return c == '[' || c == ']' || c == '{' || c == '}' || c == '(' || c == ')' || c == '=' || c == ':';
}

std::string_view take(std::string_view& text, std::size_t length) {
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(taken.size());
    return taken;
}

/// The length of the quoted string that `text` begins with, or 0 if there is none on this line.
std::size_t quotedLength(std::string_view text) {
    if (text.empty() || !isQuote(text[0])) return 0;
    const auto* end =
        std::find_if(text.begin() + 1, text.end(), [&](char c) { return c == text[0] || c == '\n'; });
    return end != text.end() && *end == text[0] ? end - text.begin() + 1 : 0;
}

std::string_view unquote(std::string_view text) {
    return !text.empty() && quotedLength(text) == text.size() ? text.substr(1, text.size() - 2) : text;
}

/// Whether a row is several symbols or small numbers with gaps between them.
bool hasGaps(std::string_view row) {
    std::size_t cells = 0;
    bool plausible = true;
    forEachCell(row, Separator::Gaps, [&](std::string_view cell) {
        ++cells;
        const std::string_view digits = cell.substr(cell.starts_with('-') ? 1 : 0);
        return plausible = cell.size() <= 1 || (parseCount(digits) && digits[0] != '0' && digits.size() <= 3);
    });
    return plausible && cells > 1;
}

}  // namespace

Separator findSeparator(std::span<const std::string_view> rows) {
    const auto telling =
        std::ranges::count_if(rows, [](std::string_view row) { return unwrap(row).size() > 1; });
    const auto inMost = [&](auto test) { return 2 * std::ranges::count_if(rows, test) > telling; };
    for (const Separator separator : {Separator::Tab, Separator::Semicolon, Separator::Comma}) {
        if (inMost([&](std::string_view row) {
                return contains(trim(unwrap(row)), static_cast<char>(separator));
            })) {
            return separator;
        }
    }
    // A packed row with spaces for floor has gaps too, but neither zeros nor quoted cells.
    const auto convinces = [](std::string_view row) { return unwrap(row).find_first_of("0\"'") != nowhere; };
    return std::ranges::any_of(rows, convinces) && inMost(hasGaps) ? Separator::Gaps : Separator::None;
}

std::string_view unwrap(std::string_view line) {
    const std::string_view content = trimEnd(line, " \t,;");
    if (const std::string_view inner = unquote(trim(content)); inner.size() < trim(content).size())
        return inner;
    return line.substr(0, line.find_first_not_of(' ', content.size()));
}

std::string_view takeToken(std::string_view& text) {
    for (;;) {
        while (!text.empty() && isGap(text[0])) text.remove_prefix(1);
        if (text.empty() || text[0] != '/') break;
        if (text.starts_with("//")) {
            take(text, text.find_first_of("\r\n"));
        } else if (text.starts_with("/*")) {
            take(text, text.find("*/", 2));
            take(text, 2);
        } else {
            break;
        }
    }
    if (text.empty() || isPunctuation(text[0])) return take(text, 1);
    if (const std::size_t length = quotedLength(text); length > 0) return take(text, length);
    return take(
        text, std::ranges::find_if(text, [](char c) { return isGap(c) || isPunctuation(c); }) - text.begin());
}

std::string_view bareCell(std::string_view cell) {
    if (cell.size() < 2) return cell;
    cell = unquote(cell);
    const std::size_t digits = std::ranges::find_if_not(cell, isDigit) - cell.begin();
    if (digits == 0 || digits == cell.size() || !contains(".,eE", cell[digits])) return cell;
    const std::string_view exponent = trim(cell.substr(digits + (contains(".,", cell[digits]) ? 1 : 0)), "0");
    return exponent.empty() || exponent == "e+" || exponent == "E+" ? cell.substr(0, digits) : cell;
}

std::string_view takeCell(std::string_view& row, Separator separator) {
    if (separator == Separator::None) return take(row, nextBoundary(row, 1));
    if (separator == Separator::Gaps) {
        const std::string_view token = takeToken(row);
        return token.empty() ? std::string_view() : bareCell(token);
    }
    take(row, row.find_first_not_of(' '));
    const std::string_view cell = take(row, row.find(static_cast<char>(separator), quotedLength(row)));
    take(row, 1);
    return bareCell(trim(bareCell(trim(cell))));
}

std::size_t widthOf(std::string_view row, Separator separator) {
    std::size_t cells = 0;
    std::size_t width = 0;
    forEachCell(separator == Separator::None ? unwrap(row) : row, separator, [&](std::string_view cell) {
        ++cells;
        if (!cell.empty() && cell != " ") width = cells;
        return true;
    });
    return width;
}

}  // namespace clew
