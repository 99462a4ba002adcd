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

bool Grid::hasFeature(int row) const {
    // No early exit, so that the loop vectorises.
    std::uint8_t found = 0;
    for (const Tile tile : this->row(row)) {
        found |=
            static_cast<std::uint8_t>(tile != Tile::Wall) & static_cast<std::uint8_t>(tile != Tile::Floor);
    }
    return found != 0;
}

}  // namespace clew
