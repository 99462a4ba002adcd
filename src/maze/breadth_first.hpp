#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "maze/board.hpp"
#include "maze/task.hpp"

namespace clew {

/// The fewest moves from the start to any exit, if there is a way out.
Task<std::optional<std::size_t>> measuringShortest(const Board& board);

/// A breadth-first search from the start, recorded.
struct Flood {
    /// The positions in the order they were reached, so by distance.
    std::vector<Position> reached;
    /// Where in `reached` each distance begins.
    std::vector<std::uint32_t> waves;
    /// A shortest route, if there is a way out.
    std::optional<std::vector<Direction>> route;
};

enum class FloodUntil { FirstExit, Exhausted };

Task<Flood> flooding(const Board& board, FloodUntil until = FloodUntil::FirstExit);

}  // namespace clew
