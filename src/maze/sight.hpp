#pragma once

#include <vector>

#include "maze/grid.hpp"

namespace clew {

/// The extra half tile rounds the circle, which would otherwise have a spike at each side.
constexpr bool isInReach(Cell eye, Cell cell, int reach) {
    const Cell away{cell.row - eye.row, cell.col - eye.col};
    return away.row * away.row + away.col * away.col <= reach * (reach + 1);
}

/// Tiles side by side, both ends included.
struct Stripe {
    int row;
    int firstCol;
    int lastCol;
};

/// The floor within `reach` that is in line of sight, in no order. The line joins two tile centres. Only
/// walls block it: it may graze a wall's corner, but not pass between two.
std::vector<Stripe> floorInSight(const Grid& grid, Cell eye, int reach);

/// The tiles that a light at `eye` shows, in reading order: `floorInSight`, and the walls within reach that
/// touch it.
std::vector<Cell> visibleFrom(const Grid& grid, Cell eye, int reach);

}  // namespace clew
