#pragma once

#include <memory>
#include <optional>

#include "game/lab/narration.hpp"
#include "game/puzzle.hpp"
#include "game/view/playback.hpp"
#include "game/view/scene.hpp"
#include "platform/time.hpp"

namespace clew {

/// One search, to be stepped through, played and sought in, with breadth-first search beside it if asked.
class Lab {
public:
    static Task<std::unique_ptr<Lab>> making(PuzzlePtr puzzle, Strategy strategy, bool compare);
    Lab(PuzzlePtr puzzle, Strategy strategy, std::shared_ptr<const Trace> trace, std::optional<Flood> flood);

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
    const Trace& trace() const { return *trace_; }
    const Cursor& cursor() const { return backtracking_.cursor; }
    const Playback& playback() const { return backtracking_.playback; }
    const std::optional<ShownSearch<FloodCursor>>& breadthFirst() const { return breadthFirst_; }
    Thought thought() const { return explain(board(), strategy_, trace(), cursor()); }
    Scene scene() const;

private:
    void approachTarget();

    PuzzlePtr puzzle_;
    Strategy strategy_;
    std::shared_ptr<const Trace> trace_;
    ShownSearch<Cursor> backtracking_;
    std::optional<ShownSearch<FloodCursor>> breadthFirst_;
    std::size_t step_ = 0;
    std::size_t target_ = 0;
    bool playing_ = false;
    Time lastAdvance_;
    double partStep_ = 0;
};

}  // namespace clew
