#pragma once

#include <string_view>
#include <vector>

#include "maze/grid.hpp"

namespace clew {

/// Positions or moves, so one of the two is empty.
struct PrintedList {
    std::vector<Cell> cells;
    std::vector<Direction> moves;
    /// Where it ends in the text.
    std::size_t end = 0;
    /// It may be only words that happen to name directions, so it can be right but never wrong.
    bool isLoose = false;
};

/// The lists of at least `shortest` items, in the order in which they end.
std::vector<PrintedList> listsIn(std::string_view text, std::size_t shortest);

}  // namespace clew
