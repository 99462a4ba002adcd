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

}  // namespace

std::vector<Cell> visibleFrom(const Grid& grid, Cell eye, int reach) {
    // The extra half tile rounds the circle, which would otherwise have a spike at each side.
    const auto inReach = [&](Cell cell) {
        const int rows = cell.row - eye.row;
        const int cols = cell.col - eye.col;
        return grid.contains(cell) && rows * rows + cols * cols <= reach * (reach + 1);
    };
    std::vector<Cell> visible;
    const auto showWithWalls = [&](Cell floor) {
        for (int row = floor.row - 1; row <= floor.row + 1; ++row) {
            for (int col = floor.col - 1; col <= floor.col + 1; ++col) {
                const Cell cell{row, col};
                if (cell == floor || (inReach(cell) && grid.at(cell) == Tile::Wall)) visible.push_back(cell);
            }
        }
    };
    for (int row = eye.row - reach; row <= eye.row + reach; ++row) {
        for (int col = eye.col - reach; col <= eye.col + reach; ++col) {
            const Cell cell{row, col};
            if (inReach(cell) && inLineOfSight(grid, eye, cell)) showWithWalls(cell);
        }
    }
    std::ranges::sort(visible);
    visible.erase(std::unique(visible.begin(), visible.end()), visible.end());
    return visible;
}

}  // namespace clew
