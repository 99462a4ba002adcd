#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/loop/cue.hpp"
#include "game/session/record_keeper.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

class Context;

struct Outcome {
    std::string verdict;
    std::string advice;
};

/// A finish card's stars land one by one, each with its note.
class StarLanding {
public:
    void tick(Context& context, int stars);
    /// How many have landed, and how much of the next.
    double landed() const { return cue_ ? cue_->share() * stars_ : 0; }
    bool isOver() const { return cue_ && !cue_->isOn(); }

private:
    std::optional<Cue> cue_;
    int stars_ = 0;
    bool hasSounded_ = false;
};

/// Cuts the room for the card under a finished level from the bottom of `page`.
Rect takeFinishCard(const Canvas& canvas, Rect& page);
/// Cuts its room from the layout.
void finishCard(Ui& ui, LevelLayout& layout, const RecordKeeper& keeper, const Outcome& outcome,
                const StarLanding& landing, std::span<const Button> buttons);

/// The way on from a level that has been finished, and for a daily puzzle a way to share that.
std::vector<Button> nextButtons(Context& context, const RecordKeeper& keeper);
/// Adds the button for a link to the run, where there can be one.
void addShareRun(Context& context, const RecordKeeper& keeper, const Board& board, const std::string& run,
                 std::vector<Button>& buttons);

}  // namespace clew
