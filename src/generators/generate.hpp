#pragma once

#include <string>

#include <tl/expected.hpp>

#include "base/task.hpp"
#include "generators/dice.hpp"
#include "generators/recipe.hpp"
#include "maze/level.hpp"

namespace clew {

/// Makes the recipe's level, which is the same on every machine. docs/generators.md says what each promises.
/// Fails with `faultOf(recipe)`.
Task<tl::expected<Level, std::string>> generating(Recipe recipe);

/// Only the walls and the floor of a maze, which is no puzzle.
Task<Grid> carvingTerrain(const Recipe& recipe, Dice& dice);

}  // namespace clew
