#include "formats/writer.hpp"

#include <algorithm>

#include "formats/header.hpp"
#include "maze/flaw.hpp"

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

std::string writeGrid(const Grid& grid) {
    return withRows({}, grid);
}

}  // namespace clew
