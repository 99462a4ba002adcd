#pragma once

#include <string_view>
#include <vector>

#include "maze/board.hpp"

namespace clew {

template <class Item>
struct PrintedList {
    /// Empty where there is no list.
    std::vector<Item> items;
    std::string_view place;
    bool isCalledRoute = false;
};

// Each finds a list in a program's output, whatever stands between its items and around it. Of several, that
// is the last one that is called the route, or else the last of any weight: what comes before is a trace.

/// Pairs of numbers, with or without a step's number before each. A repeated one counts once.
PrintedList<Cell> positionsIn(std::string_view text, const Board& board);
/// Letters, words, points of the compass or arrows.
PrintedList<Direction> movesIn(std::string_view text, const Board& board);

}  // namespace clew
