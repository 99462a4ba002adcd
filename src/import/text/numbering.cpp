#include "import/text/numbering.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "import/text/sample.hpp"

namespace clew {
namespace {

using Lines = std::span<const std::string_view>;

/// A first column of digits may count up for a while by chance, unless a colon or a bar parts it off.
constexpr std::size_t fewestBareNumbers = 5;
constexpr std::size_t fewestPartedNumbers = 3;
/// Tens, units and a rule.
constexpr std::size_t mostHeadingLines = 3;

/// Such as `Row 12:`, and what follows it.
struct NumberedLine {
    std::size_t number;
    std::size_t digits;
    char sign;
    std::string_view row;

    bool isParted() const { return sign == ':' || sign == '|'; }
};

std::optional<NumberedLine> asNumbered(std::string_view line, bool mayHaveBar) {
    const auto skipSpaces = [&] { line.remove_prefix(std::min(line.find_first_not_of(' '), line.size())); };
    skipSpaces();
    if (lowerCase(line.substr(0, 3)) == "row") line.remove_prefix(3);
    skipSpaces();
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    const auto number = parseCount(line.substr(0, digits));
    if (!number || digits == line.size()) return std::nullopt;
    line.remove_prefix(digits);
    if (mayHaveBar && line.starts_with(" |")) line.remove_prefix(1);
    if (!contains(":| \t,;", line[0])) return std::nullopt;
    return NumberedLine{*number, digits, line[0], line.substr(1)};
}

/// The first lines, for as long as they count up from 0 or 1. Empty unless they number a grid.
std::vector<NumberedLine> numberedRowsOf(Lines lines) {
    std::vector<NumberedLine> rows;
    for (const std::string_view line : lines) {
        // Unless the first row has it too, a bar is a drawing's outer wall.
        const auto next = asNumbered(line, rows.empty() || rows.front().sign == '|');
        if (!next || (rows.empty() ? next->number > 1 : next->number != rows.back().number + 1)) break;
        rows.push_back(*next);
    }
    const bool areParted = std::ranges::all_of(rows, &NumberedLine::isParted);
    if (rows.size() < (areParted ? fewestPartedNumbers : fewestBareNumbers)) return {};
    // Lists of steps and of positions are numbered too.
    const auto isNoRow = [](const NumberedLine& line) {
        return hasLongWord(line.row) || hasAnyOf(line.row, {"(", "->"});
    };
    if (2 * std::ranges::count_if(rows, isNoRow) > std::ssize(rows) ||
        std::ranges::count_if(rows[0].row, std::not_fn(isGap)) < 3)
        return {};
    return rows;
}

/// The spaces that line the rows up depend on the length of their numbers.
void unindent(std::span<NumberedLine> rows) {
    std::map<std::size_t, std::size_t> indents;
    for (const NumberedLine& line : rows) {
        std::size_t& indent = indents.try_emplace(line.digits, line.row.size()).first->second;
        indent = std::min({indent, line.row.find_first_not_of(' '), line.row.size()});
    }
    for (NumberedLine& line : rows) line.row.remove_prefix(indents[line.digits]);
}

bool countsColumns(std::string_view line) {
    std::string digits;
    std::ranges::copy_if(line, std::back_inserter(digits), isDigit);
    return !hasWord(line) && (digits.starts_with("012") || digits.starts_with("123") ||
                              digits.starts_with("000102") || digits.starts_with("010203"));
}

/// How many of the last lines head the columns.
std::size_t headingOf(Lines above) {
    const auto isOfHeading = [](std::string_view line) {
        return !isBlank(line) && line.find_first_not_of("0123456789 \t,;:|+-=_") == std::string_view::npos;
    };
    for (std::size_t count = 1; count <= std::min(above.size(), mostHeadingLines); ++count) {
        const std::size_t at = above.size() - count;
        if (countsColumns(above[at]))
            return count + (at > 0 && isOfHeading(above[at - 1]) && above[at - 1].starts_with(' ') ? 1 : 0);
        if (!isOfHeading(above[at])) break;
    }
    return 0;
}

}  // namespace

bool dropNumbering(std::vector<std::string_view>& lines) {
    std::vector<std::string_view> kept;
    std::size_t lastGridEnd = 0;
    for (Lines rest(lines); !rest.empty();) {
        std::vector<NumberedLine> rows = numberedRowsOf(rest);
        if (rows.empty()) {
            kept.push_back(rest.front());
        } else {
            unindent(rows);
            kept.resize(kept.size() - headingOf(Lines(kept).subspan(lastGridEnd)));
            for (const NumberedLine& line : rows) kept.push_back(line.row);
            lastGridEnd = kept.size();
        }
        rest = rest.subspan(std::max<std::size_t>(rows.size(), 1));
    }
    lines = std::move(kept);
    return lastGridEnd > 0;
}

}  // namespace clew
