#pragma once

#include <string>
#include <vector>

#include "game/play/walker.hpp"
#include "game/puzzle.hpp"
#include "game/view/playback.hpp"

namespace clew {

/// A finished run replayed beside the solver's search, each a step at a time. The player stands still
/// for as many steps as a hint cost.
class Race {
public:
    /// The run must outlive it.
    Race(PuzzlePtr puzzle, const Run& finished, Time now);
    Race(const Race&) = delete;
    Race& operator=(const Race&) = delete;

    void advance(Time now);
    /// Goes to the end as quickly as it can.
    void hurry() { length_ = {}; }
    bool isOver() const { return clock_ == end_; }

    Scene scene() const {
        return {.grid = &puzzle_->board.grid(), .overlay = &overlay_, .keys = run_.position().keys()};
    }
    const Walker& player() const { return walker_; }
    Spot solver() const { return spotOf(puzzle_->board.cell(solver_.stack().back())); }

private:
    PuzzlePtr puzzle_;
    const Run* finished_;
    Overlay overlay_;
    Run run_;
    Walker walker_;
    Cursor solver_;
    Playback playback_;
    std::size_t movesMade_ = 0;
    std::size_t hintsPaid_ = 0;
    std::size_t score_ = 0;
    std::size_t clock_ = 0;
    std::size_t end_;
    Time start_;
    Duration length_;
};

}  // namespace clew
