#pragma once

#include "game/play/review.hpp"
#include "game/play/walk_session.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// The map of a finished run that has slips, and the controls for looking it over.
class ReviewView {
public:
    /// `retry` gets the place in the run's string to go on from. It is empty where there is no retrying.
    ReviewView(Context& context, const Play& finished, std::function<void(std::size_t)> retry);

    void compose(Ui& ui, LevelLayout& layout);
    /// False until the run has been looked over.
    bool hasSlips() const { return review_ && !review_->detours().empty(); }
    /// Its buttons.
    std::size_t choices() const { return !hasSlips() ? 0 : retry_ ? 2 : 1; }

private:
    void composeControls(Ui& ui, Rect& row);
    void composeMap(Ui& ui, Rect rect);
    void drawCaption(Canvas& canvas, Rect row) const;
    Point markerOf(const Detour& detour) const;
    /// Without an index, the whole walk.
    void showRun(std::optional<std::size_t> detour);
    void stepThroughDetours(int step);

    PuzzlePtr puzzle_;
    std::function<void(std::size_t)> retry_;
    Workers::Ticket making_;
    std::unique_ptr<Review> review_;
    std::optional<std::size_t> detour_;

    MapView map_;
    MapDrag drag_;
};

}  // namespace clew
