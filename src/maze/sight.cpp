#include "maze/sight.hpp"

#include <algorithm>
#include <cstdlib>

namespace clew {
namespace {

/// Follows the line between two tile centres. It may graze a wall's corner, but not pass between two.
bool inLineOfSight(const Grid& grid, Cell eye, Cell target) {
    const int rows = std::abs(target.row - eye.row);
    const int cols = std::abs(target.col - eye.col);
    const Direction vertical = target.row < eye.row ? Direction::Up : Direction::Down;
    const Direction sideways = target.col < eye.col ? Direction::Left : Direction::Right;
    const auto isWall = [&](Cell cell) { return grid.at(cell) == Tile::Wall; };

    for (Cell at = eye; at != target;) {
        const int lead =
            (1 + 2 * std::abs(at.col - eye.col)) * rows - (1 + 2 * std::abs(at.row - eye.row)) * cols;
        if (lead == 0 && isWall(neighbour(at, vertical)) && isWall(neighbour(at, sideways))) return false;
        if (lead >= 0) at = neighbour(at, vertical);
        if (lead <= 0) at = neighbour(at, sideways);
        if (isWall(at)) return false;
    }
    return true;
}

/// A value for each tile of the square around the eye.
template <class T>
class Surroundings {
public:
    Surroundings(Cell eye, int reach)
        : corner_{eye.row - reach, eye.col - reach},
          side_(2 * reach + 1),
          values_(static_cast<std::size_t>(side_) * side_) {}

    T& operator[](Cell cell) { return values_[(cell.row - corner_.row) * side_ + cell.col - corner_.col]; }

private:
    Cell corner_;
    int side_;
    std::vector<T> values_;
};

/// Calls `visit(Cell)` for the square around the eye, each tile after those between it and the eye.
template <class Visit>
void forEachOutwards(Cell eye, int reach, Visit visit) {
    const auto outwards = [](int turn) { return turn % 2 == 0 ? -turn / 2 : (turn + 1) / 2; };
    for (int down = 0; down <= 2 * reach; ++down) {
        for (int across = 0; across <= 2 * reach; ++across)
            visit(Cell{eye.row + outwards(down), eye.col + outwards(across)});
    }
}

}  // namespace

std::vector<Cell> visibleFrom(const Grid& grid, Cell eye, int reach) {
    // The extra half tile rounds the circle, which would otherwise have a spike at each side.
    const auto inReach = [&](Cell cell) {
        const int rows = cell.row - eye.row;
        const int cols = cell.col - eye.col;
        return grid.contains(cell) && rows * rows + cols * cols <= reach * (reach + 1);
    };
    // Where the rectangle between a tile and the eye has no wall, no line needs following.
    Surroundings<std::uint8_t> wallBetween(eye, reach);
    Surroundings<std::uint8_t> seen(eye, reach + 1);
    Surroundings<std::uint8_t> besideSeen(eye, reach + 1);
    forEachOutwards(eye, reach, [&](Cell cell) {
        const Cell inwards{cell.row + std::clamp(eye.row - cell.row, -1, 1),
                           cell.col + std::clamp(eye.col - cell.col, -1, 1)};
        wallBetween[cell] = static_cast<std::uint8_t>(grid.at(cell) == Tile::Wall) |
                            wallBetween[{inwards.row, cell.col}] | wallBetween[{cell.row, inwards.col}];
        if (!inReach(cell) || (wallBetween[cell] != 0 && !inLineOfSight(grid, eye, cell))) return;
        seen[cell] = 1;
        forEachOutwards(cell, 1, [&](Cell near) { besideSeen[near] = 1; });
    });

    std::vector<Cell> visible;
    for (int row = eye.row - reach; row <= eye.row + reach; ++row) {
        for (int col = eye.col - reach; col <= eye.col + reach; ++col) {
            const Cell cell{row, col};
            if (seen[cell] != 0 || (besideSeen[cell] != 0 && inReach(cell) && grid.at(cell) == Tile::Wall))
                visible.push_back(cell);
        }
    }
    return visible;
}

}  // namespace clew
