#pragma once

#include <string>
#include <vector>

#include "maze/cursor.hpp"

namespace clew {

/// What the solver does next, and why.
struct Thought {
    std::string sentence;
    /// The moves that it looks at and cannot take.
    std::vector<Direction> refused;
    std::optional<Direction> taken;
};

/// Explains the step that comes after those that `cursor` has played of `trace`.
Thought explain(const Board& board, Strategy strategy, const Trace& trace, const Cursor& cursor);

}  // namespace clew
