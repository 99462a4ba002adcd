#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "maze/breadth_first.hpp"
#include "maze/cursor.hpp"

namespace clew {

/// What makes a board a puzzle, or not.
struct RouteFacts {
    static constexpr std::size_t mostCounted = 1'000;

    /// Empty where there is no way out.
    std::optional<std::size_t> shortest;
    /// How many strings of moves are that short, up to `mostCounted`.
    std::size_t shortestRoutes = 0;
    /// The first of them, and the moves by which others part from it.
    std::vector<Edge> route;
    std::vector<Edge> branchings;
    /// The real choices along it.
    std::size_t choices = 0;
    /// How many tosses of a coin it takes to keep to a shortest route by chance, steps aside in open
    /// ground apart.
    double luck = 0;
    /// The symbols of the doors and portals that some shortest route does without, sorted.
    std::string unused;
    /// How many positions the flood has reached.
    std::size_t positions = 0;
};

/// `flood` must be exhausted.
Task<RouteFacts> findingRouteFacts(const Board& board, const Flood& flood);
/// The route is the first in `order`.
Task<RouteFacts> findingRouteFacts(const Board& board, Order order = allDirections);

}  // namespace clew
