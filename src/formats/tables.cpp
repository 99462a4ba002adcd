#include "formats/tables.hpp"

#include <algorithm>
#include <map>

namespace clew {
namespace {

constexpr std::size_t rowsSampled = 64;
constexpr std::size_t bytesSampled = 1'000;
constexpr std::size_t mostSymbols = 30;

}  // namespace

Likeness likenessOf(const Table& table) {
    const std::size_t rows = table.rows.size();
    std::map<std::string_view, std::size_t> counts;
    std::size_t width = 0;
    std::size_t sampled = 0;
    std::size_t wordy = 0;
    for (std::size_t index = 0; index < rows; index += rows / rowsSampled + 1, ++sampled) {
        const std::string_view row = table.rows[index].substr(0, bytesSampled);
        if (table.separator == Separator::None && (hasLongWord(row) || contains(row, '\\'))) ++wordy;
        std::size_t cells = 0;
        forEachCell(row, table.separator, [&](std::string_view cell) {
            ++counts[cell];
            return ++cells > 0;
        });
        width = std::max(width, cells);
    }
    const auto any = [&](auto test) {
        return std::ranges::any_of(counts, [&](const auto& entry) { return test(entry.first); });
    };
    const bool isSmall = std::min(rows, width) < 3;
    const bool hasSteps = (isSmall || width == 3) &&
                          any([](std::string_view cell) { return cell.size() > 1 && cell[0] == '-'; });
    const bool hasColours = width <= 4 && any([](std::string_view cell) { return parseCount(cell) > 99U; });
    const bool hasSums =
        table.separator == Separator::Gaps && width <= 6 && any([](std::string_view cell) {
            return cell.size() > 1 && cell.find_first_of("+-*(", 1) != std::string_view::npos;
        });
    const bool isUniform = counts.size() < 2 && rows <= rowsSampled;
    if (isUniform || counts.size() > mostSymbols || 4 * wordy > sampled || hasSteps || hasColours || hasSums)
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
