#include "maze/grid.hpp"

#include <algorithm>

namespace clew {

Grid::Grid(int rows, int cols, Tile fill)
    : rows_(rows), cols_(cols), tiles_(static_cast<std::size_t>(rows + 2) * (cols + 2), Tile::Wall) {
    if (fill == Tile::Wall) return;
    for (int r = 0; r < rows; ++r) std::ranges::fill(row(r), fill);
}

std::size_t Grid::groundTiles() const {
    return std::ranges::count_if(tiles_, [](Tile tile) { return isGround(tile); });
}

std::size_t Grid::openTiles() const {
    return tiles_.size() - std::ranges::count(tiles_, Tile::Wall);
}

bool Grid::hasFeature(int row) const {
    // No early exit, so that the loop vectorises.
    std::uint8_t found = 0;
    for (const Tile tile : this->row(row)) {
        found |=
            static_cast<std::uint8_t>(tile != Tile::Wall) & static_cast<std::uint8_t>(tile != Tile::Floor);
    }
    return found != 0;
}

std::vector<Cell> Grid::onBorder(Tile tile) const {
    std::vector<Cell> cells;
    for (int row = 0; row < rows_; ++row) {
        const int step = row == 0 || row == rows_ - 1 ? 1 : std::max(cols_ - 1, 1);
        for (int col = 0; col < cols_; col += step) {
            if (at({row, col}) == tile) cells.push_back({row, col});
        }
    }
    return cells;
}

}  // namespace clew
