#pragma once

#include <memory>
#include <optional>

#include "game/time.hpp"
#include "game/view/lantern.hpp"
#include "game/view/playback.hpp"
#include "maze/run.hpp"

namespace clew {

/// A hint or nudge on the map: first the search as an animation, then the route that is left to follow.
/// It takes its marks with it when it goes.
class ShownHint {
public:
    struct Request {
        Action kind;
        std::shared_ptr<const Hint> hint;
        std::size_t price;
    };

    ShownHint(const Board& board, Overlay& overlay, Lantern& lantern, const Run& run, Request request,
              Time now);
    ~ShownHint();
    ShownHint(const ShownHint&) = delete;
    ShownHint& operator=(const ShownHint&) = delete;

    void advance(Time now);
    /// Cuts the animation short. A search of millions of steps still takes a few frames.
    void skip();
    void finishSearch();
    /// Takes in the player's step. Returns whether the hint still has something to show.
    bool follow(Action action);

    Action kind() const { return request_.kind; }
    std::size_t price() const { return request_.price; }
    bool isSearching() const { return playback_.has_value(); }
    /// Where the solver is, while it searches.
    Position solver() const { return playback_->cursor().stack().back(); }
    bool foundWayOut() const { return request_.hint->length() > 0; }
    /// The moves shown reach the exit.
    bool isWholeRoute() const { return shown_ == request_.hint->length(); }
    std::size_t movesLeft() const { return shown_ - followed_; }
    /// One of the moves left, so many `ahead` of the first.
    Action nextMove(std::size_t ahead = 0) const { return request_.hint->move(followed_ + ahead); }
    /// How many of the moves left, at their front, wind back.
    std::size_t windBacksLeft() const;
    std::size_t deadEnds() const { return deadEnds_; }

private:
    void seek(std::size_t step);

    Overlay* overlay_;
    Request request_;
    std::size_t shown_;
    std::size_t steps_;
    std::size_t followed_ = 0;
    std::size_t deadEnds_ = 0;
    std::optional<Playback> playback_;
    /// Laid from the far end, so that it shortens as the player follows it.
    Trail route_;
    Time start_;
    Duration length_;
};

}  // namespace clew
