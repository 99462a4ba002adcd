#pragma once

#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "game/play/segments.hpp"
#include "game/view/lantern.hpp"
#include "game/view/playback.hpp"
#include "game/view/poses.hpp"
#include "maze/run.hpp"
#include "platform/time.hpp"

namespace clew {

/// A hint on the map: first the search as an animation, then the route that is left to follow.
/// It takes its marks with it when it goes.
class ShownHint {
public:
    /// Shows the run's guide.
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

    /// Takes in a step along the route that the run has undone.
    void undo(const RunStep& runStep);

    /// The dead ends that the run has paid this hint for, and how many of them the search has left so far.
    std::size_t paidFor() const { return paidFor_.size(); }
    std::size_t landed() const { return landed_; }
    /// With keys or the Minotaur, a tile can be a dead end many times over.
    int deadEndsOn(TileIndex tile) const;
    /// Where a solid thread was laid and taken up again: each stretch once, by its ends.
    const std::set<std::pair<Cell, Cell>>& takenUp() const { return takenUp_; }
    const Trace& trace() const { return *hint_; }
    bool isSearching() const { return playback_.has_value(); }
    /// Where the solver is, while it searches.
    Position solver() const { return cursor_.stack().back(); }
    SolverPose solverPose() const { return solverPoseAt(cursor_, partStep_); }
    std::size_t depth() const { return cursor_.stack().size(); }
    bool foundWayOut() const { return hint_->routeLength() > 0; }
    std::size_t movesLeft() const {
        return run_->guide() != nullptr ? hint_->routeLength() - run_->guide()->followed : 0;
    }
    /// The first of the moves left.
    std::vector<Action> movesAhead(std::size_t most) const;

private:
    void seek(std::size_t step);

    const Board* board_;
    Overlay* overlay_;
    const Run* run_;
    std::vector<Position> paidFor_;
    std::size_t landed_ = 0;
    /// By tile. Empty where a tile is one position.
    std::vector<std::uint16_t> deadEnds_;
    std::set<std::pair<Cell, Cell>> takenUp_;
    std::shared_ptr<const Trace> hint_;
    std::size_t steps_;

    Cursor cursor_;
    std::optional<Playback> playback_;
    /// Laid from the far end, so that it shortens as the player follows it.
    Trail route_;
    Time start_;
    Duration length_;
    /// How far the solver is into its next step.
    double partStep_ = 0;
};

}  // namespace clew
