#pragma once

#include "game/level_source.hpp"
#include "game/puzzle.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// Reads a level again when its file changes. It polls, because text editors often replace the file, which
/// ends any subscription to it.
class LiveReload {
public:
    /// Calls `onReload` with each new version that can be played.
    void tick(Context& context, LevelSource& source, const std::function<void(PuzzlePtr)>& onReload);
    /// Shows what is wrong with the file's latest version, if anything, over the top of the map.
    void drawProblem(Canvas& canvas, Rect map) const;

private:
    Time nextLook_;
    Workers::Ticket reading_;
    PuzzlePtr reloaded_;
    std::string problem_;
};

}  // namespace clew
