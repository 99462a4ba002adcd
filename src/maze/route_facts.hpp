#pragma once

#include <cstddef>
#include <optional>

#include "maze/board.hpp"
#include "maze/task.hpp"

namespace clew {

/// What makes a board a puzzle, or not.
struct RouteFacts {
    static constexpr std::size_t mostCounted = 1'000;

    /// Empty where there is no way out.
    std::optional<std::size_t> shortest;
    /// How many strings of moves are that short, up to `mostCounted`.
    std::size_t shortestRoutes = 0;
    /// The real choices along one of them.
    std::size_t choices = 0;
    /// How many positions a run can reach.
    std::size_t positions = 0;
};

Task<RouteFacts> findingRouteFacts(const Board& board);

}  // namespace clew
