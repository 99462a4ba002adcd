#pragma once

#include <optional>

#include "maze/board.hpp"

namespace clew {

/// The grid of a plain board with one exit, after adding that many keys and their doors. No route avoids a
/// door, and no key lies on the way that was shortest. Empty where the maze has too few side branches.
std::optional<Grid> withLocks(const Board& board, int keys);

}  // namespace clew
