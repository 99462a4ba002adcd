#pragma once

#include <memory>
#include <optional>

#include "game/lab/narration.hpp"
#include "game/puzzle.hpp"
#include "game/time.hpp"
#include "game/view/playback.hpp"
#include "game/view/scene.hpp"
#include "maze/breadth_first.hpp"

namespace clew {

/// Shows a breadth-first search on an overlay of its own, where a step reaches one more position.
class FloodPlayback {
public:
    explicit FloodPlayback(const Board& board);
    FloodPlayback(const FloodPlayback&) = delete;
    FloodPlayback& operator=(const FloodPlayback&) = delete;

    void seek(std::size_t step);
    std::size_t length() const { return flood_.reached.size() - 1; }
    std::size_t played() const { return played_; }
    /// How many moves from the start the newest position lies.
    std::size_t distance() const;
    Scene scene() const { return {.grid = &board_->grid(), .overlay = &overlay_}; }

private:
    const Board* board_;
    Flood flood_;
    Overlay overlay_;
    Stamps stamps_;
    Trail route_;
    std::size_t played_ = 0;
};

/// One search, to be stepped through, played and sought in, with breadth-first search beside it if asked.
class Lab {
public:
    Lab(PuzzlePtr puzzle, Strategy strategy, bool compare);
    Lab(const Lab&) = delete;
    Lab& operator=(const Lab&) = delete;

    /// Pauses, and goes to a step. A far one takes a few calls of `advance`.
    void seek(std::size_t step);
    void stepBy(std::ptrdiff_t steps);
    /// Goes to where the solver next finds no way on.
    void seekBacktrack();
    /// Plays on, or from the start if it is at the end.
    void play(Time now);
    void pause() { playing_ = false; }
    void advance(Time now, double stepsPerSecond);

    bool isPlaying() const { return playing_; }
    bool isSeeking() const { return step_ != target_; }
    std::size_t step() const { return step_; }
    /// The steps of the longer search.
    std::size_t length() const;

    const PuzzlePtr& puzzle() const { return puzzle_; }
    const Board& board() const { return puzzle_->board; }
    Strategy strategy() const { return strategy_; }
    const Trace& trace() const { return trace_; }
    const Playback& playback() const { return playback_; }
    const std::optional<FloodPlayback>& breadthFirst() const { return breadthFirst_; }
    Thought thought() const { return explain(board(), strategy_, trace_, playback_.cursor()); }
    Scene scene() const;

private:
    void approachTarget();

    PuzzlePtr puzzle_;
    Strategy strategy_;
    Trace trace_;
    Overlay overlay_;
    Playback playback_;
    /// With no way out, the uncounted last pop makes the start a dead end, as the classic programs print it.
    Stamps lastPop_;
    bool gaveUp_ = false;
    std::optional<FloodPlayback> breadthFirst_;
    std::size_t step_ = 0;
    std::size_t target_ = 0;
    bool playing_ = false;
    Time lastAdvance_;
    double partStep_ = 0;
};

}  // namespace clew
