#pragma once

#include <optional>
#include <span>
#include <string>

#include "game/play/ghost.hpp"
#include "game/play/pursuer.hpp"
#include "game/play/reactions.hpp"
#include "game/play/shown_hint.hpp"
#include "game/play/thread_shake.hpp"
#include "game/play/walker.hpp"
#include "game/session/puzzle.hpp"
#include "maze/best_way.hpp"

namespace clew {

/// A run in progress, with everything that the player sees of it.
class Play {
public:
    /// `seen` is what earlier runs have put on the map of a dark level, as `Lantern` gives it.
    explicit Play(PuzzlePtr puzzle, std::string_view seen = {});
    /// Picks up after `moves`.
    static Task<std::unique_ptr<Play>> resuming(PuzzlePtr puzzle, std::string moves, std::string seen = {});
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;

    /// Makes moves and wind-backs. Returns the last that did something.
    std::optional<RunStep> walk(std::span<const Action> actions, Time now);
    /// Takes the last step, hint or nudge out of the run, which must have one.
    void undo(Time now);
    /// Pays for and shows a search from the present thread.
    void showHint(std::shared_ptr<const Trace> hint, Time now);
    void hideHint();
    /// Cuts a hint's search short.
    void skipSearch(Time now);
    bool isSearching() const { return hint_ && hint_->isSearching(); }
    void showNudge(const Distances& distances, Time now);

    /// Moves the animations on.
    void advance(Time now);
    void finishAnimations();
    bool isAnimating() const;

    const PuzzlePtr& puzzle() const { return puzzle_; }
    const Board& board() const { return puzzle_->board; }
    const Run& run() const { return run_; }
    /// Whether the last step has led to a real choice.
    bool hasReachedChoice() const { return board().isRealChoice(run_.position(), cameFrom_); }
    const Walker& walker() const { return walker_; }
    /// On a level with the Minotaur.
    const std::optional<Pursuer>& pursuer() const { return pursuer_; }
    const ThreadShake& shake() const { return shake_; }
    const Reactions& reactions() const { return reactions_; }
    /// It shrinks as it unwinds.
    BallPose ball() const;
    /// No move does anything, so only the way back is left.
    bool isStuck() const;
    /// The move that was last tried, if it was caught.
    std::optional<Move> caughtMove() const { return pursuer_ ? pursuer_->caught() : std::nullopt; }
    const std::optional<ShownHint>& hint() const { return hint_; }
    /// What is left of the last nudge, while the player keeps to it.
    std::span<const Action> nudge() const;
    /// The next moves of the hint or nudge that is showing.
    std::vector<Action> advice(std::size_t most) const;
    /// Where the advice crosses itself, or the Minotaur is about.
    const std::optional<Ghost>& ghost() const { return ghost_; }
    bool isAdvisedBack() const { return advice(1) == std::vector{Action::WindBack}; }
    /// Whether the way back is a step along the thread, and no undo.
    bool windsBack() const { return lantern_.isDark() || isAdvisedBack(); }
    /// It counts up as a hint's dead ends land.
    std::size_t shownScore() const {
        return run_.score() - (hint_ ? Run::priceOfDeadEnd * (hint_->paidFor() - hint_->landed()) : 0);
    }
    Scene scene() const;
    std::string seen() const { return lantern_.seen(); }
    /// The run began with nothing on the map from earlier ones.
    bool isBlind() const { return isBlind_; }
    bool isOnMap(TileIndex tile) const { return !lantern_.isDark() || overlay_.has(tile, decal::light); }
    /// Where the solver is after as many steps as the player's score, if the player can see it there.
    std::optional<SolverPose> rival() const;

private:
    Task<> replaying(std::string_view moves);
    std::optional<RunStep> step(Action action);
    /// Shows why a move did nothing.
    void refuse(Action action, Time now);
    void reveal(std::span<const Action> actions);
    void reveal(const Trace& hint);
    /// Shows the run's last hint again, if every step since has followed it.
    void recallHint();
    void sendGhost(Time now);
    void setOff(Time now);
    void moveRival(Time now);

    PuzzlePtr puzzle_;
    Run run_;
    Position cameFrom_;
    Overlay overlay_;
    Lantern lantern_;
    bool isBlind_;
    Stamps footprints_;
    Walker walker_;
    std::optional<Pursuer> pursuer_;
    ThreadShake shake_;
    Reactions reactions_;
    std::optional<ShownHint> hint_;
    std::optional<Ghost> ghost_;
    std::vector<Action> nudge_;
    /// How long the run's string was after the nudge.
    std::size_t nudgedAt_ = 0;
    Cursor rival_;
    Cell rivalFrom_;
    Cue rivalStride_;
    /// It then looks about for its next step.
    Cue rivalLook_;
};

}  // namespace clew
