#include "game/editor/suggestions.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "maze/difficulty.hpp"
#include "maze/solver.hpp"

namespace clew {
namespace {

constexpr std::size_t mostSuggestions = 4;
/// What it is worth that a door or a portal matters.
constexpr double movesForAGate = 10;

Task<Depth> sounding(const Board& board) {
    if (!isBuilding(board.header())) {
        const RouteFacts routes = co_await findingRouteFacts(board, board.header().strategy.order);
        if (!routes.shortest) co_return Depth();
        const double merit = static_cast<double>(*routes.shortest) + routes.luck -
                             std::log2(routes.shortestRoutes) -
                             movesForAGate * static_cast<double>(routes.unused.size());
        co_return Depth{merit, *routes.shortest, routes.shortestRoutes, routes.unused.size(),
                        difficultyOf(board, routes)};
    }
    const std::optional<BestBuild> best = co_await findingBestBuild(board);
    if (!best) co_return Depth();
    const Solution unbuilt = co_await solving(board, board.header().strategy);
    co_return Depth{static_cast<double>(best->steps - unbuilt.steps), best->steps, best->ties, 0,
                    difficultyOf(board, *best)};
}

/// The outer wall is left whole.
std::vector<Suggestion> candidatesOn(const Board& board) {
    const Grid& grid = board.grid();
    std::vector<Suggestion> candidates;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            const Tile old = grid.at({row, col});
            const bool isEdge = row == 0 || col == 0 || row == grid.rows() - 1 || col == grid.cols() - 1;
            if (old == Tile::Wall ? isEdge : !isGround(old)) continue;
            for (const Tile tile : {Tile::Wall, Tile::Ice, Tile::Floor}) {
                if (tile != old && (tile != Tile::Ice || board.hasIce()))
                    candidates.push_back({{row, col}, tile});
            }
        }
    }
    return candidates;
}

}  // namespace

Task<Suggestions> suggesting(Board board) {
    Suggestions found;
    found.present = co_await sounding(board).during(0, 0);
    std::vector<Suggestion> candidates = candidatesOn(board);
    for (std::size_t done = 0; Suggestion & candidate : candidates) {
        Level level = board.level();
        level.grid.set(candidate.cell, candidate.tile);
        const auto changed = Board::make(std::move(level));
        if (changed) candidate.depth = co_await sounding(*changed).during(0, 0);
        co_yield Progress{++done, candidates.size()};
    }
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Suggestion& one) { return one.depth.merit; });
    for (const Suggestion& candidate : candidates) {
        if (candidate.depth.merit <= found.present.merit || found.changes.size() == mostSuggestions) break;
        // A shortcut may add choices, but it is no help to an author.
        const bool isShortcut = !isBuilding(board.header()) && candidate.depth.steps < found.present.steps &&
                                candidate.depth.unused >= found.present.unused;
        // Any tile of one corridor would block it, and that is one idea.
        if (!isShortcut && std::ranges::count(found.changes, candidate.depth, &Suggestion::depth) == 0)
            found.changes.push_back(candidate);
    }
    co_return found;
}

}  // namespace clew
