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

/// The card under a finished level, cut from the bottom of `page`.
void finishCard(Ui& ui, Rect& page, const RecordKeeper& keeper, const Outcome& outcome,
                std::span<const Button> buttons);

/// The way on from a level that this run has finished, and a way to share that.
std::vector<Button> nextButtons(Context& context, const RecordKeeper& keeper, const Board& board,
                                const std::string& run);

}  // namespace clew
