#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "base/text.hpp"

namespace clew {

/// What stands between the cells of a row. `Gaps` is any run of white space, commas and code comments.
enum class Separator : char { None = '\0', Tab = '\t', Comma = ',', Semicolon = ';', Gaps = ' ' };

/// Tells the separator from a few rows.
Separator findSeparator(std::span<const std::string_view> rows);

/// A line without what a spreadsheet or a list of strings puts around it: quotes, and separators at the end.
std::string_view unwrap(std::string_view line);

constexpr bool isGap(char c) {
    return c == ' ' || c == ',' || c == '\t' || c == '\n' || c == '\r' || c == ';';
}

constexpr bool isQuote(char c) {
    return c == '"' || c == '\'';
}

/// Takes a string in quotes, a bracket, `=`, `:` or a word off `text`, after any gap. Empty at the end.
std::string_view takeToken(std::string_view& text);

/// A cell without its quotes, and a number such as `1.0` without its fraction.
std::string_view bareCell(std::string_view cell);

/// Takes the first cell off a row that is not empty: `{}` if only a gap was left. A blank cell comes out
/// empty or as a space.
std::string_view takeCell(std::string_view& row, Separator separator);

/// Calls `visit` with each cell, as a piece of the row, for as long as it returns true.
template <class Visit>
void forEachCell(std::string_view row, Separator separator, Visit visit) {
    if (separator != Separator::None) row = trimEnd(row, " ");
    while (!row.empty()) {
        // Nearly every cell of a large file is one character and its separator.
        const bool simple = separator != Separator::None && row.size() > 1 &&
                            row[1] == static_cast<char>(separator) &&
                            (isDigit(row[0]) || row[0] == '#' || row[0] == '.');
        const std::string_view cell = simple ? std::string_view(row.data(), 1) : takeCell(row, separator);
        if (simple) row.remove_prefix(2);
        if (cell.data() == nullptr || !visit(cell)) return;
    }
}

/// How many cells a row has, not counting blank ones at its end.
std::size_t widthOf(std::string_view row, Separator separator);

}  // namespace clew
