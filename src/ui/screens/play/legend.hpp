#pragma once

#include <span>
#include <string>

#include "game/play/shown_hint.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

struct LegendEntry {
    enum class Symbol { None, Thread, Route, DeadEnd };

    Symbol symbol;
    std::string text;
};

/// Says what the marks on a map mean, cut from the right of `row`.
void drawLegend(Canvas& canvas, Rect& row, std::span<const LegendEntry> entries);

std::vector<LegendEntry> legendOf(const ShownHint& hint);

}  // namespace clew
