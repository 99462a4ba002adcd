#pragma once

#include <memory>
#include <optional>

#include "game/view/lantern.hpp"
#include "game/view/playback.hpp"
#include "maze/run.hpp"
#include "platform/time.hpp"

namespace clew {

/// A hint or nudge on the map: first the search as an animation, then the route that is left to follow.
/// It takes its marks with it when it goes.
class ShownHint {
public:
    /// Shows what the run has just paid for.
    ShownHint(const Board& board, Overlay& overlay, Lantern& lantern, const Run& run, Time now);
    ~ShownHint();
    ShownHint(const ShownHint&) = delete;
    ShownHint& operator=(const ShownHint&) = delete;

    void advance(Time now);
    /// Cuts the animation short. A search of millions of steps still takes a few frames.
    void skip();
    void finishSearch();
    /// Catches up with the run's steps. Returns whether the hint still has something to show.
    bool follow();

    Action kind() const { return kind_; }
    std::size_t price() const { return run_->prices().back(); }
    bool isSearching() const { return playback_.has_value(); }
    /// Where the solver is, while it searches.
    Position solver() const { return cursor_.stack().back(); }
    bool foundWayOut() const { return hint_->length() > 0; }
    /// The moves shown reach the exit.
    bool isWholeRoute() const { return run_->guide()->shown == hint_->length(); }
    std::size_t movesLeft() const {
        return run_->guide() ? run_->guide()->shown - run_->guide()->followed : 0;
    }
    /// One of the moves left, so many `ahead` of the first.
    Action nextMove(std::size_t ahead = 0) const { return hint_->move(run_->guide()->followed + ahead); }
    /// How many of the moves left, at their front, wind back.
    std::size_t windBacksLeft() const;
    std::size_t deadEnds() const { return deadEnds_; }

private:
    void seek(std::size_t step);

    Overlay* overlay_;
    const Run* run_;
    Action kind_;
    std::shared_ptr<const Hint> hint_;
    std::size_t steps_;
    std::size_t deadEnds_ = 0;
    Cursor cursor_;
    std::optional<Playback> playback_;
    /// Laid from the far end, so that it shortens as the player follows it.
    Trail route_;
    Time start_;
    Duration length_;
};

}  // namespace clew
