#pragma once

#include <cstddef>
#include <vector>

#include "maze/action.hpp"
#include "maze/solver.hpp"

namespace clew {

/// The backtracker's search, taking over a player's thread.
class Hint {
public:
    static Task<Hint> searching(const Board& board, std::vector<Position> thread);

    const Trace& trace() const { return trace_; }
    /// The route's length, wind-backs included; 0 where there is no way out.
    std::size_t length() const;
    /// The route's move at `index`, counted from 0.
    Action move(std::size_t index) const;

private:
    explicit Hint(Trace trace) : trace_(std::move(trace)) {}

    Trace trace_;
};

}  // namespace clew
