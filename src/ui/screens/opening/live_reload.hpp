#pragma once

#include "game/library/level_source.hpp"
#include "game/session/puzzle.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// Says when to look at a file. That is polling, because text editors often replace the file, which ends any
/// subscription to it.
class FileWatch {
public:
    bool isDue(Schedule& schedule);

private:
    Time nextLook_;
};

/// Reads a level again when its file changes.
class LiveReload {
public:
    /// Calls `onReload` with each new version that can be played.
    void tick(Context& context, LevelSource& source, const std::function<void(PuzzlePtr)>& onReload);
    /// Shows what is wrong with the file's latest version, if anything, over the top of the map.
    void drawProblem(Canvas& canvas, Rect map) const;

private:
    FileWatch watch_;
    Workers::Ticket reading_;
    PuzzlePtr reloaded_;
    std::string problem_;
};

}  // namespace clew
