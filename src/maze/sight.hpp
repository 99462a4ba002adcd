#pragma once

#include <vector>

#include "maze/grid.hpp"

namespace clew {

/// The tiles that a light at `eye` shows, in reading order: floor in line of sight within `reach`, and
/// the walls within reach that touch it. Only walls block the view.
std::vector<Cell> visibleFrom(const Grid& grid, Cell eye, int reach);

}  // namespace clew
