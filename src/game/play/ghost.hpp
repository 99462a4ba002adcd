#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "game/play/pursuer.hpp"
#include "game/play/segments.hpp"

namespace clew {

/// Walks one stretch of a route that crosses itself, and waits at its end for the player.
class Ghost {
public:
    /// It takes as many of the `route`'s moves as can be told apart on the map. The board must outlive it.
    Ghost(const Board& board, const Run& run, std::span<const Action> route, Time now);

    void advance(Time now);
    void arrive() { progress_ = 1; }
    bool isMoving() const { return progress_ < 1; }

    /// The rest of its stretch. Empty once the run has left that.
    std::span<const Segment> ahead(const Run& run) const;
    Spot spot() const;
    /// Where the Minotaur would be by then.
    std::optional<Spot> minotaur() const;

private:
    /// The step that it is on, and how far through.
    std::pair<std::size_t, double> place() const;

    const Board* board_;
    std::vector<RunStep> steps_;
    std::vector<Segment> segments_;
    /// The run's steps when it set off.
    std::size_t first_;
    Time start_;
    double progress_ = 0;
};

}  // namespace clew
