#include "import/text/blocks.hpp"

#include <algorithm>

#include "import/text/sample.hpp"
#include "notation/header.hpp"

namespace clew {
namespace {

using TextLines = std::span<const std::string_view>;

/// A longer line is taken for a row unseen, which keeps large levels quick.
constexpr std::size_t longestProse = 1'000;

enum class LineKind : char { Blank = ' ', Row = 'r', Prose = 'p', Numbers = 'n', Rule = '-' };

bool isOneSymbol(std::string_view line) {
    line = trim(line);
    return line.size() > 2 && std::ranges::all_of(line, [&](char c) { return c == line[0] || isGap(c); });
}

/// Sorts lines by how they compare with the rows of the core.
class LineSorter {
public:
    explicit LineSorter(TextLines core) : sample_(core) {}

    std::vector<LineKind> kindsOf(TextLines lines) const {
        std::vector<LineKind> kinds;
        for (const std::string_view line : lines) kinds.push_back(kindOf(line));
        for (std::size_t at = 0; at < lines.size(); ++at) {
            // A banner may be drawn with the wall's own symbol.
            const bool touchesProse = (at > 0 && kinds[at - 1] == LineKind::Prose) ||
                                      (at + 1 < lines.size() && kinds[at + 1] == LineKind::Prose);
            if (kinds[at] != LineKind::Row || !touchesProse || !isOneSymbol(lines[at])) continue;
            const bool goesWithRow =
                (at > 0 && isAsWide(lines[at], lines[at - 1]) && kinds[at - 1] == LineKind::Row) ||
                (at + 1 < lines.size() && isAsWide(lines[at], lines[at + 1]) &&
                 kinds[at + 1] == LineKind::Row);
            if (!goesWithRow && !sample_.hasWidthOf(lines[at])) kinds[at] = LineKind::Rule;
        }
        return kinds;
    }

    bool isAsWide(std::string_view one, std::string_view other) const {
        return widthOf(one, sample_.separator()) == widthOf(other, sample_.separator());
    }

private:
    LineKind kindOf(std::string_view line) const {
        if (isBlank(line)) return LineKind::Blank;
        if (line.size() > longestProse) return LineKind::Row;
        const std::string_view content = trim(unwrap(trim(line, " \t,;")));
        if (content.starts_with("```")) return LineKind::Rule;
        const std::size_t numbers = numbersOn(line).size();
        if (numbers == 0 && sample_.hasAllOf(line)) return LineKind::Row;
        const bool asWide = sample_.hasWidthOf(line);
        if (numbers > 0) {
            const bool fits = asWide && (numbers == 1 || sample_.hasAnyOf(content) || sample_.hasAllOf(" "));
            const bool isNarrowRow =
                sample_.hasAllOf(line) && (numbers == 1 || (numbers > 2 && sample_.isMostlySymbols(line)));
            const bool isPackedRow = numbers == 1 && content.size() > 4;
            return fits || isNarrowRow || isPackedRow || numbers > 4 ? LineKind::Row : LineKind::Numbers;
        }
        if (isOneSymbol(content) && (!asWide || contains("-=", content[0])) && !tileOf(content[0]) &&
            !sample_.hasAnyOf(content))
            return LineKind::Rule;
        if (asWide && !hasLongWord(content) && sample_.hasAnyOf(content.substr(0, 1)) &&
            sample_.hasAnyOf(content.substr(content.size() - 1)))
            return LineKind::Row;
        const bool isList = contains(content, '(') && contains(content, ',') && !sample_.hasAnyOf("(");
        return splitField(line) || isList || sample_.isTitle(line, content) ? LineKind::Prose : LineKind::Row;
    }

    Sample sample_;
};

/// Blank lines alone part two grids only where they cannot be one.
bool areApart(TextLines one, TextLines other, const LineSorter& sorter) {
    const auto hasStart = [](TextLines rows) {
        return std::ranges::any_of(rows, [](std::string_view row) { return contains(row, 'S'); });
    };
    const auto isWalled = [](TextLines rows) {
        return rows.size() > 2 && isOneSymbol(rows.front()) && isOneSymbol(rows.back());
    };
    return (hasStart(one) && hasStart(other)) ||
           (isWalled(one) && isWalled(other) &&
            (one.size() == other.size() || !sorter.isAsWide(one[0], other[0])));
}

bool statesRows(std::string_view line, std::size_t rows) {
    const std::vector<std::size_t> numbers = numbersOn(line);
    return numbers.size() <= 3 && std::ranges::any_of(numbers, [&](std::size_t number) {
               return number == rows || number + 2 == rows || 2 * number + 1 == rows;
           });
}

/// Whether the line above a block gives its size.
bool hasSize(const Block& block) {
    return !block.above.empty() && statesRows(block.above.back(), block.rows.size());
}

/// A count of cases is none.
void noteCoordinates(Block& block, TextLines lines) {
    for (const std::string_view line : lines) {
        if (numbersOn(line).size() > 1) block.coordinates.bareNumbers = line;
        if (!isKnownFieldLine(line)) block.coordinates.note(line);
    }
}

}  // namespace

bool isKnownFieldLine(std::string_view line) {
    const auto field = splitField(line);
    return field && isKnownField(field->name);
}

std::vector<std::size_t> numbersOn(std::string_view line) {
    constexpr std::string_view between = " \t,;\"x";
    std::vector<std::size_t> numbers;
    line = trim(line, " \t,;\"");
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.find_first_of(between));
        const auto number = parseCount(bareCell(word));
        if (!number || numbers.size() == 8) return {};
        numbers.push_back(*number);
        line.remove_prefix(std::min(line.find_first_not_of(between, word.size()), line.size()));
    }
    return numbers;
}

TextLines coreOf(TextLines lines) {
    TextLines core;
    std::size_t first = 0;
    for (std::size_t at = 1; at < lines.size(); ++at) {
        if (!areLikeRows(lines[at - 1], lines[at])) first = at;
        if (at > first && at - first >= core.size()) core = lines.subspan(first, at - first + 1);
    }
    return core;
}

std::vector<Block> findBlocks(TextLines lines, TextLines core) {
    if (core.empty()) return {};
    const LineSorter sorter(core);
    std::vector<LineKind> kinds = sorter.kindsOf(lines);
    // In a grid four wide, only the stated size tells a last line of coordinates from a row.
    if (const auto size = numbersOn(lines[0]); size.size() == 2 && kinds[0] == LineKind::Numbers &&
                                               size[0] + 2 == lines.size() && size[1] == 4 &&
                                               numbersOn(lines.back()).size() == 4)
        kinds.back() = LineKind::Numbers;
    const auto firstRow = std::ranges::find(kinds, LineKind::Row);
    bool isUsual = std::ranges::count(kinds, LineKind::Rule) == 0 &&
                   std::count(firstRow, kinds.end(), LineKind::Prose) == 0 &&
                   static_cast<std::size_t>(std::ranges::count(kinds, LineKind::Prose)) <= maxAsides;

    for (std::size_t at = 0; at < lines.size(); ++at)
        isUsual &= kinds[at] != LineKind::Numbers || numbersOn(lines[at]).size() < 3;

    std::vector<Block> blocks;
    std::size_t previousEnd = 0;
    for (auto from = firstRow; from != kinds.end();) {
        const auto to = std::find_if(from, kinds.end(), [](LineKind kind) { return kind != LineKind::Row; });
        const auto first = static_cast<std::size_t>(from - kinds.begin());
        Block block{lines.subspan(previousEnd, first - previousEnd), lines.subspan(first, to - from)};
        const bool isAnnounced =
            first > 0 && from[-1] == LineKind::Numbers && statesRows(lines[first - 1], block.rows.size());
        if (!blocks.empty() && (isAnnounced || areApart(blocks.back().rows, block.rows, sorter)))
            isUsual = false;
        if (isAnnounced || !coreOf(block.rows.first(std::min<std::size_t>(block.rows.size(), 8))).empty() ||
            block.rows.size() > 3) {
            noteCoordinates(block, block.above.first(block.above.size() - (hasSize(block) ? 1 : 0)));
            blocks.push_back(block);
            previousEnd = to - kinds.begin();
        }
        from = std::find(to, kinds.end(), LineKind::Row);
    }
    if (isUsual || blocks.empty()) return {};
    noteCoordinates(blocks.back(), lines.subspan(previousEnd));
    // Between two grids, a line may be about either.
    for (std::size_t at = 1; at < blocks.size(); ++at) {
        noteCoordinates(blocks[at - 1],
                        blocks[at].above.first(blocks[at].above.size() - (hasSize(blocks[at]) ? 1 : 0)));
    }
    return blocks;
}

}  // namespace clew
