#pragma once

#include "game/level_source.hpp"
#include "game/play/play.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

/// Draws the top bar: the level's name, and You, Solver and Shortest. Returns the rest of the window.
Rect drawScoreBar(Canvas& canvas, const LevelSource& source, const Play& play,
                  const std::optional<BestRun>& best);

}  // namespace clew
