#include "game/play/walker.hpp"

#include <cmath>

#include "game/play/segments.hpp"

namespace clew {
namespace {

constexpr double millisecondsForOneTile = 110;
constexpr double millisecondsAtMost = 320;
/// More tweens than this would pass too quickly to see.
constexpr std::size_t mostTweens = 256;

}  // namespace

Walker::Walker(const Board& board, const Run& run, Overlay& overlay)
    : board_(&board), run_(&run), trail_(board, overlay, Line::Thread) {}

void Walker::follow(const RunStep& runStep) {
    const auto& [kind, move] = runStep;
    const Segment segment = segmentOf(*board_, runStep);
    Tween tween{segment.from, segment.to, std::nullopt, run_->threadMoves().size(),
                segment.windsBack || kind == RunStep::Kind::RollsUp};
    if (kind == RunStep::Kind::Unrolls) {
        tween.edge = {move.from, move.direction};
        --tween.length;
    }
    tweens_.push_back(tween);
    if (tweens_.size() > mostTweens) leave(mostTweens);
}

void Walker::undo(const RunStep& runStep) {
    if (runStep.kind == RunStep::Kind::Unrolls) return follow({RunStep::Kind::WindsBack, runStep.move});
    // What the step took off the thread comes back at once.
    arrive();
    for (std::size_t knot = trail_.length(); knot < run_->threadMoves().size(); ++knot)
        trail_.extend({run_->thread()[knot], run_->threadMoves()[knot]});
}

void Walker::setOff(Time now) {
    int tiles = 0;
    for (const Tween& tween : tweens_) tiles += tilesApart(tween.from, tween.to);
    tweensAtStart_ = static_cast<double>(tweens_.size()) - progress_;
    start_ = now;
    length_ = Duration(std::lround(std::min(millisecondsForOneTile * std::cbrt(tiles), millisecondsAtMost)));
    leave(tweensAtStart_);
}

void Walker::advance(Time now) {
    if (isMoving()) leave(tweensAtStart_ * std::pow(1 - fractionOf(start_, length_, now), 1.5));
}

void Walker::arrive() {
    leave(0);
}

/// Shows tweens until only this many, and parts of one, are left.
void Walker::leave(double tweensLeft) {
    while (!tweens_.empty()) {
        const Tween& tween = tweens_.front();
        trail_.shortenTo(tween.length);
        progress_ = std::max(static_cast<double>(tweens_.size()) - tweensLeft, 0.0);
        if (progress_ < 1) return;
        if (tween.edge) trail_.extend(*tween.edge);
        tweens_.pop_front();
    }
    progress_ = 0;
}

Spot Walker::spot() const {
    if (tweens_.empty()) return spotOf(board_->cell(run_->position()));
    return between(spotOf(tweens_.front().from), spotOf(tweens_.front().to), progress_);
}

std::optional<Cell> Walker::looseEnd() const {
    if (tweens_.empty()) return std::nullopt;
    const Tween& tween = tweens_.front();
    if (tween.edge) return tween.from;
    return tween.rollsUp ? std::optional(tween.to) : std::nullopt;
}

}  // namespace clew
