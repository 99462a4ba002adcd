#include "notation/level_text.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "maze/flaw.hpp"
#include "notation/header.hpp"

namespace clew {
namespace {

std::string withRows(std::string text, const Grid& grid) {
    std::size_t end = text.size();
    text.resize(end + static_cast<std::size_t>(grid.rows()) * (grid.cols() + 1), '\n');
    for (int row = 0; row < grid.rows(); ++row, end += grid.cols() + 1) {
        std::ranges::transform(grid.row(row), text.data() + end, [](Tile tile) { return symbolOf(tile); });
    }
    return text;
}

}  // namespace

std::string writeLevel(const Level& level) {
    std::string header = writeHeader(level.header);
    // An unfinished grid could pass for another dialect: doors A and B for marks, portal 1 for a wall.
    if (!findFlaws(level).empty()) header += ownNotationLine;
    if (!header.empty()) header += '\n';
    return withRows(std::move(header), level.grid);
}

std::optional<Level> readWrittenLevel(std::string_view text) {
    Reporter reporter({}, text);
    HeaderReader header;
    std::string_view rest = text;
    if (const std::size_t gap = text.find("\n\n"); gap != std::string_view::npos) {
        for (std::string_view lines = text.substr(0, gap); !lines.empty();) {
            const std::string_view line = takeLine(lines);
            if (line.starts_with(';')) header.readComment(line.substr(1));
            if (const auto field = splitField(line)) header.read(*field, reporter);
        }
        rest.remove_prefix(gap + 2);
    }
    const std::size_t cols = std::min(rest.find('\n'), rest.size());
    const std::size_t rows = rest.size() / (cols + 1);
    if (std::min(rows, cols) < 1 || std::max(rows, cols) > maxSide) return std::nullopt;
    Level level{std::move(header.header), Grid(static_cast<int>(rows), static_cast<int>(cols))};
    for (int row = 0; row < level.grid.rows(); ++row, rest.remove_prefix(cols + 1))
        std::ranges::transform(rest.substr(0, cols), level.grid.row(row).begin(),
                               [](char symbol) { return tileOf(symbol).value_or(Tile::Floor); });
    return writeLevel(level) == text ? std::optional(std::move(level)) : std::nullopt;
}

std::string writeGrid(const Grid& grid) {
    return withRows({}, grid);
}

}  // namespace clew
