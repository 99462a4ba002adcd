#pragma once

#include <deque>
#include <optional>

#include "game/view/scene.hpp"
#include "game/view/trail.hpp"
#include "maze/run.hpp"
#include "platform/time.hpp"

namespace clew {

/// The ball and its thread as they are shown. They trail the run by a moment and hurry to catch up, so
/// input never waits for them.
class Walker {
public:
    Walker(const Board& board, const Run& run, Overlay& overlay);

    /// Takes in the step that the run has just made.
    void follow(const Stride& stride);
    /// Takes in the step that the run has just undone.
    void undo(const Stride& stride);
    /// Spreads the steps taken in over the next moment.
    void setOff(Time now);
    void advance(Time now);
    /// Shows every step taken in at once.
    void arrive();

    bool isMoving() const { return !hops_.empty(); }
    Spot spot() const;
    /// While the ball is between tiles, the tile where the marked thread ends and the loose piece begins.
    std::optional<Cell> looseEnd() const;

private:
    struct Hop {
        Cell from;
        Cell to;
        /// Set where the hop lengthens the thread.
        std::optional<Stretch> stretch;
        /// The thread's length without this hop.
        std::size_t length;
        /// The hop rolls up the thread's last stretch.
        bool rollsUp;
    };

    void leave(double hopsLeft);

    const Board* board_;
    const Run* run_;
    Trail trail_;
    std::deque<Hop> hops_;

    double progress_ = 0;
    double hopsAtStart_ = 0;
    Time start_;
    Duration length_{};
};

}  // namespace clew
