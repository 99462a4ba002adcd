#include "formats/sample.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <vector>

#include "formats/dialects.hpp"
#include "formats/text.hpp"

namespace clew {
namespace {

constexpr std::string_view filling = " \t,;\"";

/// Symbols of the dialects in one case, as in "xsxx", though not as in "Test".
bool spellsRow(std::string_view content) {
    const bool oneCase = lowerCase(content) == content ||
                         std::ranges::all_of(content, [](char c) { return c == upperCase(c); });
    return oneCase && std::ranges::all_of(content, isKnownSymbol);
}

/// The symbols that each make up a quarter of a line or more, sorted. Of a long line, its beginning.
std::vector<std::string_view> mainSymbolsOf(std::string_view line) {
    std::map<std::string_view, std::size_t> counts;
    std::size_t all = 0;
    const std::string_view whole = line.substr(0, nextBoundary(line, 400));
    for (line = whole; !line.empty();) {
        const std::string_view symbol = line.substr(0, nextBoundary(line, 1));
        line.remove_prefix(symbol.size());
        if (symbol == " " || symbol == "\t") continue;
        // In a drawing, rows of the one wall and of the other take turns.
        ++counts[symbol == "|" ? "-" : symbol];
        ++all;
    }
    std::vector<std::string_view> symbols;
    for (const auto& [symbol, count] : counts) {
        if (4 * count >= all && (count > 1 || !hasWord(whole))) symbols.push_back(symbol);
    }
    return symbols;
}

}  // namespace

bool looksLikeGrid(std::string_view text) {
    for (std::vector<std::string_view> above; !text.empty();) {
        std::vector<std::string_view> here = mainSymbolsOf(takeLine(text));
        if (std::ranges::find_first_of(here, above) != here.end()) return true;
        above = std::move(here);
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
