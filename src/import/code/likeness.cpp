#include "import/code/likeness.hpp"

#include <algorithm>
#include <set>

namespace clew {
namespace {

constexpr std::size_t rowsSampled = 64;
constexpr std::size_t bytesSampled = 1'000;
constexpr std::size_t mostSymbols = 30;

}  // namespace

Likeness likenessOf(const Table& table) {
    const std::size_t rows = table.rows.size();
    std::set<std::string_view> symbols;
    std::size_t width = 0;
    int wordsLead = 0;
    for (std::size_t index = 0; index < rows; index += rows / rowsSampled + 1) {
        const std::string_view row = table.rows[index].substr(0, bytesSampled);
        wordsLead += table.separator == Separator::None && (hasLongWord(row) || contains(row, '\\')) ? 3 : -1;
        std::size_t cells = 0;
        forEachCell(row, table.separator, [&](std::string_view cell) {
            symbols.insert(cell);
            return ++cells > 0;
        });
        width = std::max(width, cells);
    }
    const bool isSmall = std::min(rows, width) < 3;
    // Steps such as -1 or x+1, and colours.
    const bool hasAmounts = std::ranges::any_of(symbols, [&](std::string_view cell) {
        return cell.size() > 1 &&
               (cell[0] == '-' ? isSmall || width == 3
                               : width <= 4 && (parseCount(cell) > 99U || hasAnyOf(cell, {"+", "-", "*"})));
    });
    const bool isUniform = symbols.size() < 2 && rows <= rowsSampled;
    if (isUniform || symbols.size() > mostSymbols || wordsLead > 0 || hasAmounts) return Likeness::None;
    return isSmall ? Likeness::Faint : Likeness::Clear;
}

bool isProgram(std::span<const std::string_view> lines) {
    const auto isStatement = [](std::string_view line) {
        line = trim(line);
        if (!hasWord(line)) return false;
        return (contains(";{:)", line.back()) && contains(line, '(')) ||
               (line.back() == ';' && contains(line, '='));
    };
    return std::ranges::count_if(lines, isStatement) >= 2;
}

}  // namespace clew
