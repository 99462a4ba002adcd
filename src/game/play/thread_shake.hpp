#pragma once

#include <vector>

#include "game/loop/schedule.hpp"
#include "maze/board.hpp"

namespace clew {

/// A solid thread shakes for a moment where the ball or the Minotaur has run into it.
class ThreadShake {
public:
    struct Impact {
        Cell cell;
        Direction way;
        /// Until the ball or he has got there.
        Duration delay;
        /// From 1 down to 0 while it shakes, and otherwise 0.
        double strength = 0;
    };

    /// The move may be one that did nothing.
    ThreadShake(const Board& board, const Move& move, Time now);
    ThreadShake() = default;

    void advance(Time now);
    const std::vector<Impact>& impacts() const { return impacts_; }

private:
    std::vector<Impact> impacts_;
    Time start_;
};

}  // namespace clew
