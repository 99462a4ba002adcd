#pragma once

#include <optional>
#include <vector>

#include "game/play/drawn_walk.hpp"
#include "game/play/segments.hpp"

namespace clew {

/// Plans the walk that the mouse would make: to the tile that it is over, or along what it draws from the
/// ball.
class MapPointer {
public:
    /// Returns whether the plan changed.
    bool moveTo(const Play& play, std::optional<Cell> cell);
    /// Returns what to walk now. On the ball, it begins a drawing instead.
    std::vector<Action> press(const Play& play);
    std::vector<Action> release();
    /// For a run that has moved on in any way.
    void forget() { *this = {}; }

    bool isDrawing() const { return drawing_.has_value(); }
    const std::vector<Segment>& plan() const { return plan_; }

    /// The last move of the plan, on a level with the Minotaur.
    const std::optional<Move>& lastMove() const { return lastMove_; }

private:
    std::optional<Cell> cell_;
    std::optional<DrawnWalk> drawing_;
    std::vector<Segment> plan_;
    std::optional<Move> lastMove_;
};

}  // namespace clew
