#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "game/session/puzzle.hpp"
#include "game/view/shown_search.hpp"
#include "platform/time.hpp"

namespace clew {

struct LabSetup {
    Strategy strategy;
    /// One, or two different ones side by side.
    std::vector<Algorithm> algorithms{Algorithm::Backtracker};
};

/// One search or two on one timeline, to be stepped through, played and sought in.
class Lab {
public:
    using Searches = std::vector<std::unique_ptr<ShownSearch>>;

    static Task<std::unique_ptr<Lab>> making(PuzzlePtr puzzle, LabSetup setup);
    Lab(PuzzlePtr puzzle, LabSetup setup, Searches searches);

    /// Pauses, and goes to a step. A far one takes a few calls of `advance`.
    void seek(std::size_t step);
    void stepBy(std::ptrdiff_t steps);
    /// Goes to where a search next finds no way on. A queue's never turns back.
    void seekBacktrack();
    bool canBacktrack() const { return withStack() != nullptr; }

    /// Plays on, or from the start if it is at the end.
    void play(Time now);
    void pause() { playing_ = false; }
    void advance(Time now, double stepsPerSecond);
    bool isPlaying() const { return playing_; }
    /// Whether a search has reached an exit.
    bool showsRoute() const {
        return std::ranges::any_of(searches_, [](const auto& search) {
            return search->cursor().atEnd() && search->cursor().solution().solved;
        });
    }
    bool isSeeking() const { return step_ != target_; }

    std::size_t step() const { return step_; }
    /// The steps of the longer search.
    std::size_t length() const;

    const PuzzlePtr& puzzle() const { return puzzle_; }
    const Board& board() const { return puzzle_->board; }
    const LabSetup& setup() const { return setup_; }
    Strategy strategy() const { return setup_.strategy; }
    const Searches& searches() const { return searches_; }
    /// Null if it is not one of them.
    const ShownSearch* search(Algorithm algorithm) const;

private:
    const ShownSearch* withStack() const;
    void approachTarget();

    PuzzlePtr puzzle_;
    LabSetup setup_;
    Searches searches_;
    std::size_t step_ = 0;
    std::size_t target_ = 0;
    bool playing_ = false;
    Time lastAdvance_;
    double partStep_ = 0;
};

}  // namespace clew
