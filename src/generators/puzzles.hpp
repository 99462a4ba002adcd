#pragma once

#include "base/task.hpp"
#include "generators/dice.hpp"
#include "generators/recipe.hpp"
#include "maze/level.hpp"

namespace clew {

/// Searches for a small level of the recipe's puzzle style that meets its difficulty: it changes a tile at a
/// time, and keeps each change that does no harm. See docs/generators.md.
Task<Level> findingPuzzle(const Recipe& recipe, Dice& dice);

}  // namespace clew
