#pragma once

#include "game/play/walk_session.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

/// Draws the top bar: the level's name, and You, Solver and Shortest. Returns the rest of the window.
Rect drawScoreBar(Canvas& canvas, const WalkSession& session);

}  // namespace clew
