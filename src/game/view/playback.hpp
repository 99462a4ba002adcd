#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "game/view/trail.hpp"
#include "maze/cursor.hpp"

namespace clew {

/// As many steps as can be played between two frames. A longer seek is spread over several.
inline constexpr std::size_t stepsPerFrame = 1'000'000;

/// Where a seek from `from` towards `to` gets in one frame.
constexpr std::size_t oneFrameTowards(std::size_t from, std::size_t to) {
    return std::clamp(to, from - std::min(from, stepsPerFrame), from + stepsPerFrame);
}

/// Shows a recorded search on an overlay at any step: its stack as a line, and its dead ends. Hints, the
/// lab, the editor and pictures all show a search through this. What it is given must outlive it.
class Playback {
public:
    /// `threadMoves` are those of the thread that the search took over.
    Playback(const Board& board, const Trace& trace, Overlay& overlay, Line line,
             std::span<const Direction> threadMoves = {});

    void seek(std::size_t step);
    /// Has `listener` told of each position pushed.
    void onPush(std::function<void(Position)> listener) { onPush_ = std::move(listener); }

    const Cursor& cursor() const { return cursor_; }
    /// The line from where the search began to the top of its stack, any winding back included.
    std::span<const Stretch> line() const { return line_; }
    std::size_t deadEnds() const { return deadEnds_; }

private:
    void forward();
    void backward();
    void dropStretch();

    Cursor cursor_;
    std::vector<Direction> threadMoves_;
    std::vector<Stretch> line_;
    /// The line is drawn once a seek is over, and only where it differs from the start of this length.
    std::size_t drawn_ = 0;
    Trail trail_;
    Stamps stamps_;
    std::size_t deadEnds_ = 0;
    std::function<void(Position)> onPush_;
};

/// Marks a finished search's route and dead ends.
void markSolution(const Board& board, const Trace& trace, Overlay& overlay);

}  // namespace clew
