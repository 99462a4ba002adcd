#pragma once

#include <span>
#include <string>

#include "ui/draw/canvas.hpp"

namespace clew {

std::string starsInWords(int count, bool isAided);

/// Three stars, the first `earned` filled; a part of one is still on its way down. Those that were won with
/// help have the solver's colour and shape in them.
void stars(Canvas& canvas, Point centre, float size, double earned, bool isAided);

/// A third of a gauge: what so many stars take.
struct StarMark {
    int stars;
    std::string label;
    /// How much of its part of the track is filled, from 0 to 1.
    float filled;
    bool isLit;
    /// Follows the label.
    bool showsSolver = false;
};

void starGauge(Canvas& canvas, Rect rect, std::span<const StarMark, 3> marks, bool isAided);

/// How far a count has come on the way between two others, from 0 to 1.
float shareOfWay(std::size_t count, std::size_t from, std::size_t to);

}  // namespace clew
