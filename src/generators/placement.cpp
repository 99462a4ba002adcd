#include "generators/placement.hpp"

#include <algorithm>
#include <utility>

#include "generators/locks.hpp"
#include "maze/breadth_first.hpp"
#include "maze/solver.hpp"

namespace clew {
namespace {

Board boardBetween(Grid terrain, Cell start, Cell exit) {
    terrain.set(start, Tile::Start);
    terrain.set(exit, Tile::Exit);
    return Board::make({.grid = std::move(terrain)}).value();
}

Task<Cell> farthestFrom(const Grid& terrain, Cell from) {
    // A board needs an exit, and one in the corner of the outer wall is never reached.
    const Board board = boardBetween(terrain, from, {0, 0});
    const Flood all = co_await flooding(board, FloodUntil::Exhausted);
    co_return board.cell(all.reached.back());
}

Cell firstFloor(const Grid& terrain) {
    const auto tiles = terrain.tiles();
    return terrain.cell(std::ranges::find(tiles, Tile::Floor) - tiles.begin());
}

/// The usual order if it leaves room to win, or else another that does. In a maze without loops, the side
/// branches that one order misses are those that its reverse explores, so each is tried with its reverse.
Task<std::optional<Order>> beatableOrder(const Board& board, std::size_t shortest) {
    Order order = Strategy{}.order;
    for (std::size_t tried = 0; tried < 8; ++tried) {
        const Strategy strategy{order};
        const Solution solution = co_await solving(board, strategy);
        if (2 * solution.steps >= 3 * shortest) co_return order;
        std::ranges::reverse(order);
        if (tried % 2 == 1) std::rotate(order.begin(), order.begin() + 1, order.end());
    }
    co_return std::nullopt;
}

Task<std::optional<Level>> beatableLevel(Board board, std::size_t shortest, int keys) {
    if (keys > 0) {
        auto locked = withLocks(board, keys);
        if (!locked) co_return std::nullopt;
        board = Board::make({.grid = std::move(*locked)}).value();
        shortest = (co_await measuringShortest(board)).value();
    }
    const auto order = co_await beatableOrder(board, shortest);
    if (!order) co_return std::nullopt;
    Level level{{.strategy = {*order}}, board.grid()};
    co_return level;
}

}  // namespace

Task<std::optional<Level>> furnish(const Grid& terrain, int keys) {
    // The farthest place from anywhere, and the farthest from there, are about as far apart as any two.
    const Cell exit = co_await farthestFrom(terrain, firstFloor(terrain)).during(0, 0.25F);
    Cell start = co_await farthestFrom(terrain, exit).during(0.25F, 0.5F);
    const Board between = boardBetween(terrain, start, exit);
    const std::vector<Direction> route = (co_await flooding(between).during(0.5F, 0.75F)).route.value();

    // Where the route is most of the maze, the solver cannot go far wrong. Moving the start along it turns
    // its beginning into a wrong turning; without loops or keys, a fifth of it is always enough.
    std::size_t skipped = 0;
    for (std::size_t tenths = 0; tenths <= 4; ++tenths) {
        while (10 * skipped < tenths * route.size()) start = neighbour(start, route[skipped++]);
        auto trial = beatableLevel(boardBetween(terrain, start, exit), route.size() - skipped, keys);
        auto level = co_await std::move(trial).during(0.75F, 1);
        if (level) co_return level;
    }
    co_return std::nullopt;
}

}  // namespace clew
