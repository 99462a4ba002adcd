#include "maze/wall_follower.hpp"

#include <algorithm>
#include <limits>

#include "maze/position_table.hpp"

namespace clew {

Task<WallWalk> followingWall(const Board& board, Order order) {
    WallWalk walk{.trace = {.thread = {board.start()}},
                  .findsWallAt = std::numeric_limits<std::size_t>::max(),
                  .firstHeading = order[0]};
    std::vector<Step>& steps = walk.trace.steps;
    Solution& solution = walk.trace.solution;
    std::vector<Position> stack{board.start()};
    PositionTable<std::uint8_t> waysLeftBy(board);
    Direction heading = walk.firstHeading;
    const auto isOpen = [&](Direction way) { return board.after(stack.back(), way) != stack.back(); };

    for (Pacer pacer; !board.isExit(stack.back());) {
        const Position at = stack.back();
        if (steps.size() < walk.findsWallAt) {
            const auto* alongWall = std::ranges::find_if_not(order, isOpen, rightOf);
            if (alongWall != order.end()) {
                walk.findsWallAt = steps.size();
                walk.headingAtWall = heading = *alongWall;
            }
        }
        const bool hasWall = steps.size() >= walk.findsWallAt;
        const Order tries = movesByHand(heading);
        const auto* open = std::find_if(tries.begin() + (hasWall ? 0 : 1), tries.end(), isOpen);
        if (open == tries.end()) break;
        heading = *open;

        // Portals can also keep it from ever finding a wall. That is noted apart, as its rule then differs.
        const unsigned way = bitOf(heading) << (hasWall ? 0U : 4U);
        walk.circles = (waysLeftBy[at] & way) != 0;
        if (walk.circles) break;
        waysLeftBy.set(at, static_cast<std::uint8_t>(waysLeftBy[at] | way));

        const Position to = board.retrace(at, heading);
        if (stack.size() > 1 && to == stack[stack.size() - 2] && solution.route.back() == opposite(heading)) {
            steps.emplace_back(Step::Kind::Pop, solution.route.back());
            solution.route.pop_back();
            stack.pop_back();
            ++solution.deadEnds;
        } else {
            steps.emplace_back(Step::Kind::Push, solution.route.emplace_back(heading));
            stack.push_back(to);
        }
        if (pacer.isDue()) co_yield Progress{};
    }
    solution.steps = steps.size();
    solution.solved = board.isExit(stack.back());
    if (!solution.solved) solution.route.clear();
    co_return walk;
}

WallCursor::WallCursor(const Board& board, const std::shared_ptr<const WallWalk>& walk)
    : Cursor(board, std::shared_ptr<const Trace>(walk, &walk->trace)),
      walk_(walk.get()),
      walked_(board.grid()) {
    walked_.write(board.tile(board.start()), 0);
}

SearchCursor::Event WallCursor::forward() {
    const Event event = Cursor::forward();
    walked_.write(board().tile(head()), played());
    return event;
}

SearchCursor::Event WallCursor::backward() {
    walked_.rubOut(board().tile(head()));
    return Cursor::backward();
}

Direction WallCursor::heading() const {
    if (played() == walk_->findsWallAt) return walk_->headingAtWall;
    return played() == 0 ? walk_->firstHeading : trace().steps[played() - 1].heading();
}

}  // namespace clew
