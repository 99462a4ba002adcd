#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <variant>

#include "game/session/puzzle.hpp"
#include "game/view/playback.hpp"
#include "game/view/poses.hpp"
#include "game/view/scene.hpp"
#include "maze/run.hpp"

namespace clew {

/// A finished run and the solver's search, each on a map of its own, and both on one clock that counts steps.
class Race {
public:
    enum Side { Player, Solver };

    using Pose = std::variant<BallPose, SolverPose>;

    /// One side as it is shown.
    struct Lane {
        Scene scene;
        Pose runner;
        Position position;
        std::size_t count;
        bool isOut;
        /// False in the part of a dark level that the player never saw.
        bool isSeen;
    };

    static Task<std::unique_ptr<Race>> making(PuzzlePtr puzzle, std::string moves, std::size_t score,
                                              std::string seen);
    Race(PuzzlePtr puzzle, std::string_view moves, std::size_t score, std::string_view seen);
    Race(const Race&) = delete;
    Race& operator=(const Race&) = delete;

    /// Until the slower is out.
    std::size_t length() const { return std::max(score_, solver_.length()); }
    /// Runs on towards a time on the clock, as far as one frame allows.
    void runTo(double time);
    bool isOver() const { return time_ >= static_cast<double>(length()); }
    Lane lane(Side side) const;

private:
    /// So far through its next step.
    BallPose ball(double share) const;
    /// The ball waits at the start for as long as its help cost.
    std::size_t delay() const { return score_ - steps_.size(); }

    PuzzlePtr puzzle_;
    std::string steps_;
    std::size_t score_;
    std::array<Overlay, 2> overlays_;
    Run run_;
    Trail trail_;
    Cursor solver_;
    Playback search_;
    double time_ = 0;
};

}  // namespace clew
