#pragma once

#include <vector>

#include "maze/board.hpp"
#include "maze/progress.hpp"

namespace clew {

/// How the solver fares with one order.
struct OrderResult {
    Order order;
    std::size_t steps;
    std::size_t deadEnds;
    /// Empty where there is no way out.
    std::optional<std::size_t> routeLength;
};

/// Solves the board in all 24 orders, and lists them from the fewest steps to the most.
std::vector<OrderResult> rankOrders(const Board& board, bool peek, Progress& progress);

}  // namespace clew
