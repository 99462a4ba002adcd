#include "game/editor/suggestions.hpp"

#include <algorithm>
#include <functional>

#include "game/kinds/level_kind.hpp"

namespace clew {
namespace {

constexpr std::size_t mostSuggestions = 4;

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
    const LevelKind& kind = kindOf(board.header());
    found.present = co_await kind.measuringDepth(board).during(0, 0);
    std::vector<Suggestion> candidates = candidatesOn(board);
    for (std::size_t done = 0; Suggestion & candidate : candidates) {
        Level level = board.level();
        level.grid.set(candidate.cell, candidate.tile);
        const auto changed = Board::make(std::move(level));
        if (changed) candidate.depth = co_await kind.measuringDepth(*changed).during(0, 0);
        co_yield Progress{++done, candidates.size()};
    }
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Suggestion& one) { return one.depth.merit; });
    for (const Suggestion& candidate : candidates) {
        if (candidate.depth.merit <= found.present.merit || found.changes.size() == mostSuggestions) break;
        // Any tile of one corridor would block it, and that is one idea.
        if (kind.isWorthSuggesting(found.present, candidate.depth) &&
            std::ranges::count(found.changes, candidate.depth, &Suggestion::depth) == 0)
            found.changes.push_back(candidate);
    }
    co_return found;
}

}  // namespace clew
