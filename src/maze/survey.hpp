#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "maze/route_facts.hpp"

namespace clew {

struct LevelStats {
    int rows = 0;
    int cols = 0;
    std::size_t solverSteps = 0;
    /// Empty where there is no way out.
    std::optional<std::size_t> shortest;
    std::size_t deadEnds = 0;
    /// Tiles within reach that have three or four ways on.
    std::size_t forks = 0;
};

/// The facts about a board that take a search to find.
struct Survey {
    LevelStats stats;
    /// What no run can touch, each in reading order: exits, and every other tile but walls and ice.
    std::vector<Cell> unreachableExits;
    std::vector<Cell> unreachable;
    /// There is a Minotaur, and a shortest route is no shorter without him.
    bool minotaurIsIdle = false;
    /// There is a way out only without him.
    bool minotaurBarsTheWay = false;
    RouteFacts routes;
};

/// Takes time linear in the board's positions.
Task<Survey> surveying(const Board& board);

}  // namespace clew
