#pragma once

#include "maze/best_build.hpp"

namespace clew::test {

/// The best build by the plain way: the ordinary solver on every set of walls.
std::optional<BestBuild> bestOfEveryBuild(const Board& board);

}  // namespace clew::test
