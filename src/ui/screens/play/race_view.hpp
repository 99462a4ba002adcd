#pragma once

#include <array>
#include <memory>

#include "game/play/play.hpp"
#include "game/play/race.hpp"
#include "ui/draw/map_view.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// Plays a finished run beside the solver's.
class RaceView {
public:
    RaceView(Context& context, const Play& finished);

    void draw(Canvas& canvas, Rect rect);
    void tick();
    void skip() { isSkipped_ = true; }
    bool isOver() const { return isSkipped_ || (race_ && race_->isOver()); }
    /// On the clock so far.
    std::size_t count(Race::Side side) const { return race_ ? race_->lane(side).count : 0; }

private:
    void drawLane(Canvas& canvas, Rect rect, Race::Side side);

    Context& context_;
    PuzzlePtr puzzle_;
    Workers::Ticket making_;
    std::unique_ptr<Race> race_;
    /// It starts once it is ticked.
    std::optional<Time> start_;
    bool isSkipped_;
    std::array<MapView, 2> maps_;
};

}  // namespace clew
