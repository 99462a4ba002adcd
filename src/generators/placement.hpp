#pragma once

#include <optional>

#include "base/task.hpp"
#include "maze/level.hpp"

namespace clew {

/// Makes a level of a carved grid: places the start, the exit and the keys, and picks the solver's order,
/// so that the route is long and the solver takes at least half as many steps again. Empty if the grid
/// allows no such choice.
Task<std::optional<Level>> furnish(const Grid& terrain, int keys);

}  // namespace clew
