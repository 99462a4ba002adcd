#pragma once

#include <optional>
#include <span>
#include <string>

#include "game/play/shown_hint.hpp"
#include "game/play/walker.hpp"
#include "game/puzzle.hpp"

namespace clew {

/// A run in progress, with everything that the player sees of it.
class Play {
public:
    explicit Play(PuzzlePtr puzzle);
    /// Picks up after `moves`.
    static Task<std::unique_ptr<Play>> resuming(PuzzlePtr puzzle, std::string moves);
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;

    /// Makes moves and wind-backs. Returns the last that did something.
    std::optional<Stride> walk(std::span<const Action> actions, Time now);
    /// Pays for and shows a search from the present thread.
    void showHint(Action kind, std::shared_ptr<const Hint> hint, Time now);
    void hideHint();

    /// Moves the animations on.
    void advance(Time now);
    void finishAnimations();
    bool isAnimating() const;

    const PuzzlePtr& puzzle() const { return puzzle_; }
    const Board& board() const { return puzzle_->board; }
    const Run& run() const { return run_; }
    const Walker& walker() const { return walker_; }
    const std::optional<ShownHint>& hint() const { return hint_; }
    Scene scene() const;
    /// Where the solver is after as many steps as the player's score, if the player can see it there.
    std::optional<Spot> rival() const;

private:
    Task<> replaying(std::string_view moves);
    std::optional<Stride> step(Action action);
    void moveRival(Time now);

    PuzzlePtr puzzle_;
    Run run_;
    Overlay overlay_;
    Lantern lantern_;
    Walker walker_;
    std::optional<ShownHint> hint_;
    Cursor rival_;
    Cell rivalFrom_;
    Time rivalSetOff_;
    double rivalProgress_ = 1;
};

}  // namespace clew
