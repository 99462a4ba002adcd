#pragma once

#include "maze/best_build.hpp"
#include "maze/route_facts.hpp"

namespace clew {

// A level is the harder the less likely three stars are by chance, and the more rules it has. See
// docs/authoring.md.

inline constexpr int hardest = 5;

/// From 1 to `hardest`, for a board with a way out.
int difficultyOf(const Board& board, const RouteFacts& routes);
int difficultyOf(const Board& board, const BestBuild& best);

}  // namespace clew
