#include "maze/search_plan.hpp"

#include "maze/queue_search.hpp"
#include "maze/tries_cursor.hpp"
#include "maze/wall_follower.hpp"

namespace clew {

Task<std::unique_ptr<SearchCursor>> searching(const Board& board, SearchPlan plan) {
    const Order order = plan.strategy.order;
    if (plan.algorithm == Algorithm::Backtracker) {
        Trace trace = co_await recording(board, plan.strategy);
        const auto kept = std::make_shared<const Trace>(std::move(trace));
        if (board.hasSolidThread()) co_return std::make_unique<TriesCursor>(board, kept);
        co_return std::make_unique<Cursor>(board, kept);
    }
    if (plan.algorithm == Algorithm::WallFollower) {
        WallWalk walk = co_await followingWall(board, order);
        co_return std::make_unique<WallCursor>(board, std::make_shared<const WallWalk>(std::move(walk)));
    }
    std::optional<Estimate> estimate;
    if (plan.algorithm == Algorithm::AStar) estimate.emplace(board);
    Solution solution = co_await QueueSearch::solving(QueueSearch(board, order, estimate));
    co_return std::make_unique<QueueCursor>(QueueSearch(board, order, estimate), std::move(solution));
}

}  // namespace clew
