#pragma once

#include "game/view/shown_search.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

/// What a search keeps in mind: its stack, its queue or its heading, under the keys held.
void drawMemory(Canvas& canvas, Rect rect, const ShownSearch& search);
/// The backtracker's stack as the recursive program's calls.
void drawCalls(Canvas& canvas, Rect rect, const ShownSearch& backtracker);

}  // namespace clew
