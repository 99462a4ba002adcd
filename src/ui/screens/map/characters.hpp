#pragma once

#include "game/play/walker.hpp"
#include "game/view/poses.hpp"
#include "ui/draw/camera.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

// The ball and the solver on a map.

/// Figures stay this large however far the map is zoomed out.
float figureSide(const Camera& camera);
/// That of the glow that leads the eye to the ball.
float glowRadius(const Camera& camera);

void drawBall(Canvas& canvas, const Camera& camera, const BallPose& pose);
/// At rest.
void drawBall(Canvas& canvas, const Camera& camera, const Board& board, Position position);
/// The piece of thread between the last tile that has it and the rolling ball.
void drawLooseEnd(Canvas& canvas, const Camera& camera, const Walker& walker, bool isSolid);
void drawSolver(Canvas& canvas, const Camera& camera, const SolverPose& pose);
/// The light that bursts from an arch as the ball goes through it, `share` of the way to its end.
void drawWin(Canvas& canvas, const Camera& camera, Cell exit, double share);

}  // namespace clew
