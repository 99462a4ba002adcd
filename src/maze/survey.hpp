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

/// What a rule does to the way out: it is as short without the rule, or there is one only without it.
enum class Effect : std::uint8_t { Other, Idle, BarsTheWay };

/// The facts about a board that take a search to find.
struct Survey {
    LevelStats stats;
    /// What no run can touch, each in reading order: exits, and every other tile but walls and ice.
    std::vector<Cell> unreachableExits;
    std::vector<Cell> unreachable;
    Effect minotaur = Effect::Other;
    Effect thread = Effect::Other;
    RouteFacts routes;
};

/// Takes time linear in the board's positions.
Task<Survey> surveying(const Board& board);

}  // namespace clew
