#include "support/every_build.hpp"

#include <algorithm>

#include "support/at_once.hpp"

namespace clew::test {
namespace {

void tryBuilds(const Board& board, Build& walls, TileIndex from, BestBuild& best) {
    const Solution solution = solve(built(board, walls), board.header().strategy);
    if (solution.solved && solution.steps >= best.steps) {
        if (solution.steps > best.steps || walls.size() < best.walls.size()) best = {solution.steps, walls};
        best.ties += walls.size() == best.walls.size() ? 1 : 0;
        if (walls.size() == best.walls.size())
            best.inAnyTie.insert(best.inAnyTie.end(), walls.begin(), walls.end());
    }
    const Grid& grid = board.grid();
    for (TileIndex tile = from; tile < grid.tiles().size() && std::ssize(walls) < board.header().walls;
         ++tile) {
        if (!isGround(grid[tile])) continue;
        walls.push_back(grid.cell(tile));
        tryBuilds(board, walls, tile + 1, best);
        walls.pop_back();
    }
}

}  // namespace

std::optional<BestBuild> bestOfEveryBuild(const Board& board) {
    if (!shortestLength(board)) return std::nullopt;
    BestBuild best;
    Build walls;
    tryBuilds(board, walls, 0, best);
    std::ranges::sort(best.inAnyTie);
    best.inAnyTie.erase(std::unique(best.inAnyTie.begin(), best.inAnyTie.end()), best.inAnyTie.end());
    return best;
}

}  // namespace clew::test
