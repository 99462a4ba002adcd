#include "import/text/sample.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "import/dialects.hpp"

namespace clew {
namespace {

constexpr std::string_view filling = " \t,;\"";

/// Symbols of the dialects in one case, as in "xsxx", though not as in "Test".
bool spellsRow(std::string_view content) {
    const bool oneCase = lowerCase(content) == content ||
                         std::ranges::all_of(content, [](char c) { return c == upperCase(c); });
    return oneCase && std::ranges::all_of(content, isKnownSymbol);
}

/// The symbols that each make up a quarter of a line's beginning or more. Those beyond ASCII go by their
/// last byte.
std::bitset<256> mainSymbolsOf(std::string_view line) {
    line = trim(line);
    line = line.substr(0, nextBoundary(line, 60));
    std::array<std::uint8_t, 256> counts{};
    int all = 0;
    for (std::size_t at = 0; at < line.size(); at = nextBoundary(line, at + 1)) {
        const std::string_view symbol = line.substr(at, nextBoundary(line, at + 1) - at);
        if (symbol == " " || symbol == "\t") continue;
        // In a drawing, rows of the one wall and of the other take turns.
        ++counts[static_cast<unsigned char>(symbol == "|" || isBoxDrawing(symbol) ? '-' : symbol.back())];
        ++all;
    }
    const int least = hasWord(line) ? 2 : 1;
    std::bitset<256> symbols;
    for (const char byte : line.size() > 1 ? line : "") {
        for (const auto code : {static_cast<unsigned char>(byte), static_cast<unsigned char>('-')}) {
            if (4 * counts[code] >= all && counts[code] >= least) symbols.set(code);
        }
    }
    return symbols;
}

}  // namespace

bool areLikeRows(std::string_view one, std::string_view other) {
    return (mainSymbolsOf(one) & mainSymbolsOf(other)).any();
}

bool looksLikeGrid(std::string_view text) {
    for (std::string_view above; !text.empty();) {
        const std::string_view line = takeLine(text);
        if (areLikeRows(std::exchange(above, line), line)) return true;
    }
    return false;
}

bool isBlank(std::string_view line) {
    return line.find_first_not_of(filling) == std::string_view::npos;
}

Sample::Sample(std::span<const std::string_view> lines) {
    std::vector<std::string_view> filled;
    std::ranges::remove_copy_if(lines, std::back_inserter(filled), isBlank);
    std::vector<std::string_view> rows;
    for (std::size_t i = filled.size() / 2; i < filled.size(); i += filled.size() / 12 + 1) {
        rows.push_back(filled[i].substr(0, maxLineLength));
    }
    separator_ = findSeparator(rows);
    for (const std::string_view row : rows) {
        width_ = std::max(width_, widthOf(row, separator_));
        for (const char c : row) characters_[static_cast<unsigned char>(c)] = true;
    }
}

bool Sample::hasAllOf(std::string_view characters) const {
    return std::ranges::all_of(characters, [&](char c) { return has(c); });
}

bool Sample::hasAnyOf(std::string_view characters) const {
    return std::ranges::any_of(characters, [&](char c) { return c != ' ' && has(c); });
}

bool Sample::isMostlySymbols(std::string_view line) const {
    int lead = 0;
    forEachCell(line, separator_, [&](std::string_view cell) {
        if (!isBlank(cell)) lead += widthOf(cell, Separator::None) == 1 ? 1 : -1;
        return true;
    });
    return lead > 0 || isBlank(line);
}

bool Sample::isTitle(std::string_view line, std::string_view content) const {
    const bool asWide = hasWidthOf(line);
    if (std::ranges::all_of(content, [](char c) { return c == ' ' || tileOf(c); })) return false;
    if (separator_ != Separator::None && asWide && isMostlySymbols(line)) return false;
    // Where floor is spaces a row may be short, so a wall in it counts as much as its width.
    const bool hasWall = std::ranges::any_of(content, [&](char c) { return contains("#Xx", c) && has(c); });
    if (separator_ == Separator::None && (asWide || hasWall) && spellsRow(content)) return false;

    std::size_t shared = 0;
    std::size_t foreign = 0;
    bool otherScript = false;
    for (const char c : content) {
        if (!contains(filling, c)) ++(has(c) ? shared : foreign);
        otherScript = otherScript || (!isAscii(c) && !has(c));
    }
    return (otherScript || hasWord(content)) && shared <= (asWide ? 1 : 2) * foreign;
}

}  // namespace clew
