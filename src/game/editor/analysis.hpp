#pragma once

#include <memory>
#include <optional>

#include "game/editor/lint.hpp"
#include "game/kinds/level_kind.hpp"
#include "game/view/lantern.hpp"
#include "game/view/scene.hpp"

namespace clew {

/// What the editor's map shows besides the tiles. `Best` is the shortest route, or a building level's best
/// walls.
enum class Insight { Best, Search, Light, Nothing };

/// What the editor shows of a level besides its tiles.
struct Analysis {
    Lint lint;
    /// The insight, and the floor that cannot be reached.
    std::unique_ptr<Overlay> overlay;
    /// Null for a level that cannot be played.
    std::shared_ptr<const Board> board;
    /// For `Insight::Light` on a dark level. All tiles are on its map.
    std::optional<Lantern> lantern;

    Scene scene(const Grid& grid) const {
        return {.grid = &grid,
                .overlay = overlay.get(),
                .dark = lantern.has_value(),
                .hasSolidThread = board && board->hasSolidThread()};
    }
    bool lacksBest() const { return board && lint.stats->shortest && !kindOf(board->header()).bestOf(lint); }
};

/// All but a building level's best.
Task<Analysis> analysing(Level level, Insight insight);
/// The same with that too, from the lint and the board of an analysis that lacks it.
Task<Analysis> completing(Lint lint, std::shared_ptr<const Board> board, Insight insight);

}  // namespace clew
