#pragma once

#include "game/lab/lab.hpp"
#include "ui/draw/map_view.hpp"

namespace clew {

/// The top of the stack on the map, with the moves that it is trying.
void drawSearchHead(Canvas& canvas, const Camera& camera, Rect map, const Lab& lab, bool digits);

/// The stack as a table, its top first, under the keys held.
void drawStack(Canvas& canvas, Rect rect, const Lab& lab);

/// The captions over the two searches.
void drawComparison(Canvas& canvas, const Lab& lab, Rect backtracking, Rect breadthFirst);

}  // namespace clew
