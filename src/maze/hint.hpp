#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/action.hpp"
#include "maze/solver.hpp"

namespace clew {

inline constexpr std::size_t nudgeLength = 8;

/// The search that takes over a player's thread, for a hint or a nudge to show.
class Hint {
public:
    static Task<Hint> searching(const Board& board, std::vector<Position> thread);
    /// The same, at once.
    Hint(const Board& board, std::span<const Position> thread)
        : Hint(searching(board, {thread.begin(), thread.end()}).finish()) {}

    const Trace& trace() const { return trace_; }

    /// The route's length, wind-backs included; 0 where there is no way out.
    std::size_t length() const { return madeAt_.size(); }
    /// The route's move at `index`, counted from 0.
    Action move(std::size_t index) const;

    /// How many of the route's moves this kind of help shows, for a player who has followed some already.
    std::size_t movesShown(Action kind, std::size_t followed = 0) const;
    /// How many steps of the search it takes to show that many moves.
    std::size_t stepsToShow(std::size_t moves) const;

private:
    explicit Hint(Trace trace);

    Trace trace_;
    /// For each move of the route, the number of steps played once the solver has made it.
    std::vector<std::uint32_t> madeAt_;
};

}  // namespace clew
