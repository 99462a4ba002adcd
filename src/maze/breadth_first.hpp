#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/task.hpp"
#include "maze/board.hpp"
#include "maze/position_table.hpp"

namespace clew {

/// The fewest moves from the start to any exit, if there is a way out.
Task<std::optional<std::size_t>> measuringShortest(const Board& board);

/// A breadth-first search from the start, recorded.
struct Flood {
    /// The positions in the order they were reached, so by distance.
    std::vector<Position> reached;
    /// Where in `reached` each distance begins.
    std::vector<std::uint32_t> waves;
    /// The first shortest route in the order of the search, if there is a way out.
    std::optional<std::vector<Direction>> route;
};

enum class FloodUntil { FirstExit, Exhausted };

Task<Flood> flooding(const Board& board, FloodUntil until = FloodUntil::FirstExit,
                     Order order = allDirections);

/// A flood's route, in less time and memory.
Task<std::optional<std::vector<Direction>>> findingShortestRoute(const Board& board, Order order);

using PositionTest = std::function<bool(Position)>;
/// The first shortest route of a move or more to a position that `isGoal`, through those that it `admits`.
/// Empty if there is none among about the `widest` that are nearest.
std::vector<Direction> shortestRouteWithin(const Board& board, Position from, const PositionTest& admits,
                                           const PositionTest& isGoal, std::size_t widest);

/// The fewest moves to an exit, from each position that a run can reach. The board must outlive it.
class Distances {
public:
    static constexpr std::uint32_t noWayOut = 1U << 30U;

    static Task<Distances> measuring(const Board& board);

    std::uint32_t operator[](Position position) const {
        // The table starts as zeros, so it holds one more than each distance.
        return std::min(table_[position] - 1, noWayOut);
    }

private:
    explicit Distances(const Board& board) : board_(&board), table_(board) {}

    void countDownTheList();
    Task<> spreadingFromExits();
    Task<> tracingBackFromExits();

    const Board* board_;
    PositionTable<std::uint32_t> table_;
};

}  // namespace clew
