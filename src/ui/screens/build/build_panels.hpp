#pragma once

#include "game/build/build_session.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/screens/map/map_parts.hpp"

namespace clew {

/// Draws the top bar: the level's name, the solver's steps, and the stars. Returns the rest of the window.
LevelLayout drawBuildBar(Canvas& canvas, const BuildSession& session);

/// The solver among four numbered arrows, which give the order that it tries them in.
void drawOrder(Canvas& canvas, Point centre, float size, const Order& order);

/// The order and the walls that are left, cut from the top of `column`, or in a narrow window from its left.
void drawBuildKit(Canvas& canvas, Rect& column, const BuildSession& session);

}  // namespace clew
