#pragma once

#include <deque>
#include <optional>

#include "game/view/poses.hpp"
#include "game/view/scene.hpp"
#include "maze/board.hpp"
#include "platform/time.hpp"

namespace clew {

/// At rest in a hunted position, looking the way that he would go first.
MinotaurPose poseAt(const Board& board, Position position);

/// The Minotaur as he is shown in play. Like the ball he trails the run by a moment, so input never waits.
class Pursuer {
public:
    explicit Pursuer(const Board& board);

    /// Takes in his steps in a move that was made, or that was taken back.
    void follow(const Move& move, bool backwards);
    /// Spreads the steps taken in over the next moment.
    void setOff(Time now);
    /// Plays a caught move, and snaps back.
    void lunge(const Move& caught, Time now);
    void advance(Time now);
    void arrive();

    bool isMoving() const { return isMoving_; }
    MinotaurPose pose() const;
    /// Where the ball is drawn during a lunge.
    std::optional<Spot> prey() const;
    /// The move that was last tried, if it was caught.
    const std::optional<Move>& caught() const { return caught_; }
    /// The last move is the first in a while in which a wall cost him a step.
    bool hasJustStuck() const { return isStuck_ && !wasStuck_; }
    void forgetCatch();

private:
    MinotaurPose lungingPose() const;
    Cell cellOf(TileIndex tile) const { return board_->grid().cell(tile); }

    const Board* board_;
    Position at_;
    /// The tiles that he has yet to run along, from the one that he is leaving.
    std::deque<Cell> way_;
    double progress_ = 0;
    double stepsAtStart_ = 0;
    /// A wall cost him a step in the last move.
    bool isStuck_ = false;
    bool wasStuck_ = false;
    std::optional<Move> caught_;
    bool isMoving_ = false;
    Time start_;
    /// In milliseconds.
    double elapsed_ = 0;
    double delay_ = 0;
};

}  // namespace clew
