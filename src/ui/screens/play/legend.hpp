#pragma once

#include <span>
#include <string>

#include "game/play/play.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

struct LegendEntry {
    enum class Symbol { None, Route, DeadEnd, TakenUp, Nudge, Slip, Solver };

    Symbol symbol;
    std::string text;
};

/// Says what the marks on a map mean, in the middle of `row`.
void drawLegend(Canvas& canvas, Rect row, std::span<const LegendEntry> entries);

/// Of the hint or nudge that is showing, if any.
std::vector<LegendEntry> legendOf(const Play& play);

}  // namespace clew
