#pragma once

#include "game/play/midend.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

/// Draws the top bar: the level's name, and You, Solver and Shortest. Returns the rest of the window.
Rect drawScoreBar(Canvas& canvas, const Midend& midend);

}  // namespace clew
