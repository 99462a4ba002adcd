#pragma once

#include <string_view>
#include <vector>

#include "maze/board.hpp"

namespace clew {

// Each finds the longest list in a program's output, whatever stands between its items and around it. It is
// empty if there is none.

/// Pairs of numbers, with or without a step's number before each.
std::vector<Cell> positionsIn(std::string_view text, const Board& board);
/// Letters, words, points of the compass or arrows.
std::vector<Direction> movesIn(std::string_view text, const Board& board);

}  // namespace clew
