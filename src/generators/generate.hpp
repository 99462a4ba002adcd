#pragma once

#include <string>

#include <tl/expected.hpp>

#include "generators/recipe.hpp"
#include "maze/level.hpp"
#include "maze/task.hpp"

namespace clew {

/// Makes the recipe's maze, which is the same on every machine. All its floor can be reached, and the solver
/// takes at least half again the shortest route's steps. Fails with `faultOf(recipe)`.
Task<tl::expected<Level, std::string>> generating(Recipe recipe);

}  // namespace clew
