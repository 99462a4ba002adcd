#include "import/code/likeness.hpp"

#include <algorithm>
#include <map>

namespace clew {
namespace {

constexpr std::size_t rowsSampled = 64;
constexpr std::size_t bytesSampled = 1'000;
constexpr std::size_t mostSymbols = 30;

/// Fewer of a symbol than this are marks.
constexpr std::size_t fewestOfGround = 3;

/// Of some of a table's rows.
struct Census {
    std::map<std::string_view, std::size_t> counts;
    std::size_t width = 0;
    std::size_t sampled = 0;
    std::size_t wordy = 0;
};

Census censusOf(const Table& table) {
    const std::size_t rows = table.rows.size();
    Census census;
    for (std::size_t index = 0; index < rows; index += rows / rowsSampled + 1, ++census.sampled) {
        const std::string_view row = table.rows[index].substr(0, bytesSampled);
        if (table.separator == Separator::None && (hasLongWord(row) || contains(row, '\\'))) ++census.wordy;
        std::size_t cells = 0;
        forEachCell(row, table.separator, [&](std::string_view cell) {
            ++census.counts[cell];
            return ++cells > 0;
        });
        census.width = std::max(census.width, cells);
    }
    return census;
}

/// Empty outside the table.
std::string_view cellAt(const Table& table, Cell place) {
    std::string_view found;
    if (place.row >= std::ssize(table.rows)) return found;
    forEachCell(table.rows[place.row], table.separator, [&](std::string_view cell) {
        if (place.col == 0) found = cell;
        return place.col-- > 0;
    });
    return found;
}

}  // namespace

const Change* firstRebuilding(const Table& table, std::span<const Change> changes) {
    if (changes.empty()) return nullptr;
    Census census = censusOf(table);
    const auto isGround = [&](std::string_view symbol) {
        return !symbol.empty() && census.counts[symbol] >= fewestOfGround;
    };
    for (const Change& change : changes) {
        // Textbooks wall up the start, to mark it as visited.
        if (change.name != table.name || change.cell == Cell{0, 0} || change.cell == Cell{1, 1}) continue;
        const std::string_view before = cellAt(table, change.cell);
        if (before != change.value && isGround(before) && isGround(change.value)) return &change;
    }
    return nullptr;
}

Likeness likenessOf(const Table& table) {
    const std::size_t rows = table.rows.size();
    const Census census = censusOf(table);
    const auto any = [&](auto test) {
        return std::ranges::any_of(census.counts, [&](const auto& entry) { return test(entry.first); });
    };
    const bool isSmall = std::min(rows, census.width) < 3;
    const bool hasSteps = (isSmall || census.width == 3) &&
                          any([](std::string_view cell) { return cell.size() > 1 && cell[0] == '-'; });
    const bool hasColours =
        census.width <= 4 && any([](std::string_view cell) { return parseCount(cell) > 99U; });
    const bool hasSums =
        table.separator == Separator::Gaps && census.width <= 6 && any([](std::string_view cell) {
            return cell.size() > 1 && cell.find_first_of("+-*(", 1) != std::string_view::npos;
        });
    const bool isUniform = census.counts.size() < 2 && rows <= rowsSampled;
    if (isUniform || census.counts.size() > mostSymbols || 4 * census.wordy > census.sampled || hasSteps ||
        hasColours || hasSums)
        return Likeness::None;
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
