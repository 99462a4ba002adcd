#pragma once

#include "game/play/pursuer.hpp"
#include "ui/draw/camera.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

void drawMinotaur(Canvas& canvas, const Camera& camera, const MinotaurPose& pose);

/// Where he would be, or was.
void drawMinotaurGhost(Canvas& canvas, const Camera& camera, Spot spot);

/// His two steps in a move, as a line.
void drawChase(Canvas& canvas, const Camera& camera, const Board& board, const Move& move);

/// Tags each tile where a move would take him with that move's arrow, and bars the moves that are caught.
void drawForecast(Canvas& canvas, const Camera& camera, const Board& board, Position from);

}  // namespace clew
