#pragma once

#include <span>
#include <vector>

#include "base/task.hpp"
#include "maze/board.hpp"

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
Task<std::vector<OrderResult>> rankingOrders(const Board& board, bool peek);

/// The order in such a list that takes the fewest steps and can still be beaten, if any can.
std::optional<OrderResult> closestRace(std::span<const OrderResult> ranking, std::size_t shortest);

}  // namespace clew
