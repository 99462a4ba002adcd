#pragma once

#include <memory>
#include <string>

#include "maze/run.hpp"

namespace clew {

/// Names a level by what decides a score: its grid, light, order, peek, walls and thread. Saves are filed
/// under it, so it must never change.
std::string levelId(const Level& level);

/// A board with all that playing it needs worked out.
struct Puzzle {
    Board board;
    /// The search from the start, which the rival walks.
    Trace trace;
    Par par;
    std::string id;
};

using PuzzlePtr = std::shared_ptr<const Puzzle>;

Task<PuzzlePtr> makingPuzzle(Board board);

}  // namespace clew
