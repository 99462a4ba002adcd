#pragma once

#include <string>
#include <vector>

#include "game/logbook.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

class Context;

struct Outcome {
    int stars;
    std::string verdict;
    std::string advice;
};

/// Draws the card under a finished level, cut from the bottom of `page`. Returns the row for its buttons.
Rect drawFinishCard(Canvas& canvas, Rect& page, const Logbook& logbook, const Outcome& outcome);

/// The way on from a finished level, and for a daily puzzle a way to share it.
std::vector<Button> nextButtons(Context& context, const Logbook& logbook);

}  // namespace clew
