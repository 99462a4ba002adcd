#pragma once

#include <string>

#include <tl/expected.hpp>

#include "generators/recipe.hpp"
#include "maze/level.hpp"
#include "maze/progress.hpp"

namespace clew {

/// Makes the recipe's maze, which is the same on every machine. All its floor can be reached, and the solver
/// takes at least half again the shortest route's steps. Fails with `faultOf(recipe)`, or when cancelled.
tl::expected<Level, std::string> generate(const Recipe& recipe, Progress& progress);

}  // namespace clew
