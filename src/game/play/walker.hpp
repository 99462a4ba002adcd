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
    void follow(const RunStep& runStep);
    /// Takes in the step that the run has just undone.
    void undo(const RunStep& runStep);
    /// Spreads the steps taken in over the next moment.
    void setOff(Time now);
    void advance(Time now);
    /// Shows every step taken in at once.
    void arrive();

    bool isMoving() const { return !tweens_.empty(); }
    /// When the ball will have caught up.
    Time arrival() const { return start_ + length_; }
    Spot spot() const;
    /// In moves, as far as it shows.
    std::size_t threadLength() const { return trail_.length(); }
    /// While the ball is between tiles, the tile where the marked thread ends and the loose piece begins.
    std::optional<Cell> looseEnd() const;

private:
    struct Tween {
        Cell from;
        Cell to;
        /// Set where the tween lengthens the thread.
        std::optional<Edge> edge;
        /// The thread's length without this tween.
        std::size_t length;
        /// It rolls up the thread's last edge.
        bool rollsUp;
    };

    void leave(double tweensLeft);

    const Board* board_;
    const Run* run_;
    Trail trail_;
    std::deque<Tween> tweens_;

    double progress_ = 0;
    double tweensAtStart_ = 0;
    Time start_;
    Duration length_{};
};

}  // namespace clew
