#include "ui/screens/play/map_pointer.hpp"

#include "game/play/shortcuts.hpp"

namespace clew {

bool MapPointer::moveTo(const Play& play, std::optional<Cell> cell) {
    if (std::exchange(cell_, cell) == cell) return false;
    if (drawing_ && cell) drawing_->dragTo(play, *cell);
    const std::vector<Action> actions = drawing_ ? drawing_->actions()
                                        : cell   ? walkTo(play, *cell)
                                                 : std::vector<Action>();
    const bool isHunted = play.board().hasMinotaur() && !actions.empty();
    lastMove_ =
        isHunted ? std::optional(runStepsOf(play.board(), play.run(), actions).back().move) : std::nullopt;
    std::vector<Segment> plan = segmentsOf(play.board(), play.run(), actions);
    for (Segment& segment : plan) {
        // A move into the dark does not tell how far it would slide, and a blocked one is not shown.
        if (!play.isOnMap(play.board().grid().index(segment.to)))
            segment.to = neighbour(segment.from, segment.heading);
    }
    std::erase_if(plan, [](const Segment& segment) { return segment.from == segment.to; });
    return std::exchange(plan_, plan) != plan;
}

std::vector<Action> MapPointer::press(const Play& play) {
    if (cell_ == play.board().cell(play.run().position())) drawing_.emplace();
    return cell_ && !drawing_ ? walkTo(play, *cell_) : std::vector<Action>();
}

std::vector<Action> MapPointer::release() {
    std::vector<Action> actions = drawing_ ? drawing_->actions() : std::vector<Action>();
    forget();
    return actions;
}

}  // namespace clew
