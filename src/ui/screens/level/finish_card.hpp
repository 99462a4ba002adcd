#pragma once

#include <string>
#include <vector>

#include "game/session/record_keeper.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

class Context;

struct Outcome {
    int stars;
    std::string verdict;
    std::string advice;
};

/// Cuts the room for the card under a finished level from the bottom of `page`.
Rect takeFinishCard(const Canvas& canvas, Rect& page);
void finishCard(Ui& ui, Rect card, const RecordKeeper& keeper, const Outcome& outcome,
                std::span<const Button> buttons);

/// The way on from a level that has been finished, and for a daily puzzle a way to share that.
std::vector<Button> nextButtons(Context& context, const RecordKeeper& keeper);
/// Adds the button for a link to the run, where there can be one.
void addShareRun(Context& context, const RecordKeeper& keeper, const Board& board, const std::string& run,
                 std::vector<Button>& buttons);

}  // namespace clew
