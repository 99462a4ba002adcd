#include "game/play/walker.hpp"

#include <cmath>

#include "game/play/legs.hpp"

namespace clew {
namespace {

constexpr double millisecondsForOneTile = 110;
constexpr double millisecondsAtMost = 320;
/// More hops than this would pass too quickly to see.
constexpr std::size_t mostHops = 256;

}  // namespace

Walker::Walker(const Board& board, const Run& run, Overlay& overlay)
    : board_(&board), run_(&run), trail_(board, overlay, Line::Thread) {}

void Walker::follow(const Stride& stride) {
    const auto& [kind, move] = stride;
    const Leg leg = legOf(*board_, stride);
    Hop hop{leg.from, leg.to, std::nullopt, run_->threadMoves().size(),
            leg.windsBack || kind == Stride::Kind::RollsUp};
    if (kind == Stride::Kind::Unrolls) {
        hop.stretch = {move.from, move.direction};
        --hop.length;
    }
    hops_.push_back(hop);
    if (hops_.size() > mostHops) leave(mostHops);
}

void Walker::undo(const Stride& stride) {
    if (stride.kind == Stride::Kind::Unrolls) return follow({Stride::Kind::WindsBack, stride.move});
    // What the step took off the thread comes back at once.
    arrive();
    for (std::size_t knot = trail_.length(); knot < run_->threadMoves().size(); ++knot)
        trail_.extend({run_->thread()[knot], run_->threadMoves()[knot]});
}

void Walker::setOff(Time now) {
    int tiles = 0;
    for (const Hop& hop : hops_) tiles += tilesApart(hop.from, hop.to);
    hopsAtStart_ = static_cast<double>(hops_.size()) - progress_;
    start_ = now;
    length_ = Duration(std::lround(std::min(millisecondsForOneTile * std::cbrt(tiles), millisecondsAtMost)));
    leave(hopsAtStart_);
}

void Walker::advance(Time now) {
    if (isMoving()) leave(hopsAtStart_ * std::pow(1 - fractionOf(start_, length_, now), 1.5));
}

void Walker::arrive() {
    leave(0);
}

/// Shows hops until only this many, and parts of one, are left.
void Walker::leave(double hopsLeft) {
    while (!hops_.empty()) {
        const Hop& hop = hops_.front();
        trail_.shortenTo(hop.length);
        progress_ = std::max(static_cast<double>(hops_.size()) - hopsLeft, 0.0);
        if (progress_ < 1) return;
        if (hop.stretch) trail_.extend(*hop.stretch);
        hops_.pop_front();
    }
    progress_ = 0;
}

Spot Walker::spot() const {
    if (hops_.empty()) return spotOf(board_->cell(run_->position()));
    return between(spotOf(hops_.front().from), spotOf(hops_.front().to), progress_);
}

std::optional<Cell> Walker::looseEnd() const {
    if (hops_.empty()) return std::nullopt;
    const Hop& hop = hops_.front();
    if (hop.stretch) return hop.from;
    return hop.rollsUp ? std::optional(hop.to) : std::nullopt;
}

}  // namespace clew
