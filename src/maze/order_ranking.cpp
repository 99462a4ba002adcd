#include "maze/order_ranking.hpp"

#include <algorithm>

#include "maze/solver.hpp"

namespace clew {

Task<std::vector<OrderResult>> rankingOrders(const Board& board, bool peek) {
    const std::vector<Order> orders = allOrders();
    std::vector<OrderResult> results;
    for (const Order& order : orders) {
        const Strategy strategy{order, peek};
        const Solution solution = co_await solving(board, strategy);
        results.push_back({order, solution.steps, solution.deadEnds,
                           solution.solved ? std::optional(solution.route.size()) : std::nullopt});
        co_yield Progress{results.size(), orders.size()};
    }
    std::ranges::stable_sort(results, {}, &OrderResult::steps);
    co_return results;
}

std::optional<OrderResult> closestRace(std::span<const OrderResult> ranking, std::size_t shortest) {
    const auto found = std::ranges::upper_bound(ranking, shortest, {}, &OrderResult::steps);
    return found != ranking.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace clew
