#include "maze/order_ranking.hpp"

#include <algorithm>

#include "maze/solver.hpp"

namespace clew {

std::vector<OrderResult> rankOrders(const Board& board, bool peek, Progress& progress) {
    const std::vector<Order> orders = allOrders();
    std::vector<OrderResult> results;
    for (const Order& order : orders) {
        const Solution solution = solve(board, {order, peek});
        results.push_back({order, solution.steps, solution.deadEnds,
                           solution.solved ? std::optional(solution.route.size()) : std::nullopt});
        if (!progress.report(results.size(), orders.size())) break;
    }
    std::ranges::stable_sort(results, {}, &OrderResult::steps);
    return results;
}

}  // namespace clew
