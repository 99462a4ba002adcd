#pragma once

#include "classroom/marking.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

/// Cuts from `rect` the room for an answer's verdict, and for its table beside the right one. What is left is
/// the map's.
void drawAnswer(Canvas& canvas, Rect& rect, const Marking& answer, const Grid& grid);

}  // namespace clew
