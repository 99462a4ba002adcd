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

Cell farthestFrom(const Grid& terrain, Cell from) {
    // A board needs an exit, and one in the corner of the outer wall is never reached.
    const Board board = boardBetween(terrain, from, {0, 0});
    return board.cell(flood(board, FloodUntil::Exhausted).reached.back());
}

Cell firstFloor(const Grid& terrain) {
    const auto tiles = terrain.tiles();
    return terrain.cell(std::ranges::find(tiles, Tile::Floor) - tiles.begin());
}

/// The usual order if it leaves room to win, or else another that does. In a maze without loops, the side
/// branches that one order misses are those that its reverse explores, so each is tried with its reverse.
std::optional<Order> beatableOrder(const Board& board, std::size_t shortest, Stage stage) {
    Order order = Strategy{}.order;
    for (std::size_t tried = 0; tried < 8 && stage.report(1, 2); ++tried) {
        if (2 * solve(board, {order}).steps >= 3 * shortest) return order;
        std::ranges::reverse(order);
        if (tried % 2 == 1) std::rotate(order.begin(), order.begin() + 1, order.end());
    }
    return std::nullopt;
}

std::optional<Level> beatableLevel(Board board, std::size_t shortest, int keys, Stage stage) {
    if (keys > 0) {
        auto locked = withLocks(board, keys);
        if (!locked) return std::nullopt;
        board = Board::make({.grid = std::move(*locked)}).value();
        shortest = shortestLength(board).value();
    }
    const auto order = beatableOrder(board, shortest, stage);
    if (!order) return std::nullopt;
    return Level{{.strategy = {*order}}, board.grid()};
}

}  // namespace

std::optional<Level> furnish(const Grid& terrain, int keys, Stage stage) {
    // The farthest place from anywhere, and the farthest from there, are about as far apart as any two.
    if (!stage.report(0, 4)) return std::nullopt;
    const Cell exit = farthestFrom(terrain, firstFloor(terrain));
    if (!stage.report(1, 4)) return std::nullopt;
    Cell start = farthestFrom(terrain, exit);
    if (!stage.report(2, 4)) return std::nullopt;
    const std::vector<Direction> route = flood(boardBetween(terrain, start, exit)).route.value();

    // Where the route is most of the maze, the solver cannot go far wrong. Moving the start along it turns
    // its beginning into a wrong turning; without loops or keys, a fifth of it is always enough.
    Stage trials = stage.part(3, 4);
    std::size_t skipped = 0;
    for (std::size_t tenths = 0; tenths <= 4 && trials.report(1, 2); ++tenths) {
        while (10 * skipped < tenths * route.size()) start = neighbour(start, route[skipped++]);
        auto level = beatableLevel(boardBetween(terrain, start, exit), route.size() - skipped, keys, trials);
        if (level) return level;
    }
    return std::nullopt;
}

}  // namespace clew
