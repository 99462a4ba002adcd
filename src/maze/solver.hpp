#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/task.hpp"
#include "maze/action.hpp"
#include "maze/board.hpp"
#include "maze/strategy.hpp"

namespace clew {

/// How a search ended.
struct Solution {
    bool solved = false;
    /// Pushes plus pops, or the positions taken from a queue.
    std::size_t steps = 0;
    std::size_t deadEnds = 0;
    /// How far the route first winds back along the thread that the search took over.
    std::size_t windBacks = 0;
    /// The moves from there to an exit.
    std::vector<Direction> route;
};

/// One step of a search, in one byte.
class Step {
public:
    /// `Pop` leaves a dead end. `WindBack` pops a position of the thread that the search took over.
    enum class Kind : std::uint8_t { Push, Pop, WindBack };

    constexpr explicit Step(Kind kind, Direction move = {})
        : bits_(static_cast<std::uint8_t>(static_cast<unsigned>(kind) << 2U | indexOf(move))) {}

    constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 2U); }
    /// The move that led to the position pushed or popped.
    constexpr Direction move() const { return static_cast<Direction>(bits_ & 3U); }
    /// The way that the step goes.
    constexpr Direction heading() const { return kind() == Kind::Push ? move() : opposite(move()); }

private:
    std::uint8_t bits_;
};

/// A search with each of its steps, for a `Cursor` to play back.
struct Trace {
    /// The stack that the search began with.
    std::vector<Position> thread;
    std::vector<Step> steps;
    Solution solution;
    /// How often it found no way on and turned back: the dead ends that a player would count.
    std::size_t turnsBack = 0;

    /// The route's length, wind-backs included; 0 where there is no way out.
    std::size_t routeLength() const {
        return solution.solved ? solution.windBacks + solution.route.size() : 0;
    }
    Action routeMove(std::size_t index) const {
        return index < solution.windBacks ? Action::WindBack
                                          : actionOf(solution.route[index - solution.windBacks]);
    }
};

/// Searches from the board's start.
Task<Solution> solving(const Board& board, Strategy strategy);
/// The same search, recorded. It takes over `thread`, which runs from the start to the player.
Task<Trace> recording(const Board& board, Strategy strategy, std::vector<Position> thread);
Task<Trace> recording(const Board& board, Strategy strategy);

}  // namespace clew
