#include "game/play/pursuer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clew {
namespace {

// In milliseconds. He waits for the ball to move first.
constexpr double headStart = 90;
constexpr double timeForAStride = 110;
constexpr double timeToStrain = 420;
// When each part of a lunge ends.
constexpr double ballArrives = 130;
constexpr double heArrives = 370;
constexpr double heLetsGo = 720;
constexpr double allIsBack = 820;
/// More steps than this would pass too quickly to see.
constexpr std::size_t longestWay = 64;

/// Along the row first, as he goes.
Direction heading(Cell from, Cell to) {
    if (from.col != to.col) return to.col < from.col ? Direction::Left : Direction::Right;
    return to.row < from.row ? Direction::Up : Direction::Down;
}

double shareBetween(double begin, double end, double time) {
    return std::clamp((time - begin) / (end - begin), 0.0, 1.0);
}

}  // namespace

MinotaurPose poseAt(const Board& board, Position position) {
    const Cell he = board.minotaur(position);
    return {spotOf(he), heading(he, board.cell(position)), false, spotOf(board.cell(position))};
}

Pursuer::Pursuer(const Board& board) : board_(&board), at_(board.start()), way_{board.minotaur(at_)} {}

void Pursuer::follow(const Move& move, bool backwards) {
    forgetCatch();
    at_ = backwards ? move.from : move.to;
    for (const TileIndex tile : {move.chase[0], board_->placing(at_).minotaur()}) {
        if (cellOf(tile) != way_.back()) way_.push_back(cellOf(tile));
    }
    while (way_.size() > longestWay) way_.pop_front();
    wasStuck_ = isStuck_;
    isStuck_ = !backwards && move.chase[0] == move.chase[1] && !board_->isExit(at_);
}

void Pursuer::setOff(Time now) {
    delay_ = progress_ > 0 ? 0 : headStart;
    stepsAtStart_ = static_cast<double>(way_.size() - 1) - progress_;
    start_ = now;
    elapsed_ = 0;
    isMoving_ = true;
}

void Pursuer::lunge(const Move& caught, Time now) {
    // A held key does not start it again and again.
    if (isMoving_ && caught_ && caught_->direction == caught.direction) return;
    arrive();
    caught_ = caught;
    setOff(now);
}

void Pursuer::forgetCatch() {
    if (caught_) arrive();
    caught_.reset();
}

void Pursuer::advance(Time now) {
    if (!isMoving_) return;
    elapsed_ = 1000 * Seconds(now - start_).count();
    const double runEnds = delay_ + 1 + timeForAStride * std::min(stepsAtStart_, 2.0);
    if (elapsed_ >= (caught_ ? allIsBack : runEnds + (isStuck_ ? timeToStrain : 0))) return arrive();
    const double left = stepsAtStart_ * (1 - shareBetween(delay_, runEnds, elapsed_));
    while (way_.size() > 1 && static_cast<double>(way_.size() - 2) >= left) way_.pop_front();
    progress_ = std::max(static_cast<double>(way_.size() - 1) - left, 0.0);
}

void Pursuer::arrive() {
    way_ = {way_.back()};
    progress_ = 0;
    isMoving_ = false;
}

MinotaurPose Pursuer::pose() const {
    if (isMoving_ && caught_) return lungingPose();
    if (way_.size() > 1)
        return {between(spotOf(way_[0]), spotOf(way_[1]), progress_), heading(way_[0], way_[1])};
    MinotaurPose pose = poseAt(*board_, at_);
    if (!isStuck_) return pose;
    // He leans on the wall, and shoves it twice.
    const double strain =
        isMoving_
            ? shareBetween(0, timeToStrain, elapsed_ - delay_ - timeForAStride * std::min(stepsAtStart_, 2.0))
            : 0;
    const double lean = 0.08 + 0.14 * std::abs(std::sin(2 * std::numbers::pi * strain));
    return {between(pose.spot, spotOf(neighbour(way_[0], pose.facing)), lean), pose.facing, strain > 0,
            pose.watched, isMoving_ ? 2 * strain - std::max(std::ceil(2 * strain) - 1, 0.0) : 1};
}

MinotaurPose Pursuer::lungingPose() const {
    const Cell home = way_[0];
    const Cell first = cellOf(caught_->chase[0]);
    const Cell second = cellOf(caught_->chase[1]);
    const double steps = 2 * shareBetween(ballArrives, heArrives, elapsed_);
    const Spot spot = steps < 1 ? between(spotOf(home), spotOf(first), steps)
                                : between(spotOf(first), spotOf(second), steps - 1);
    const Direction facing = home == first                  ? opposite(caught_->direction)
                             : steps < 1 || first == second ? heading(home, first)
                                                            : heading(first, second);
    return {between(spot, spotOf(home), shareBetween(heLetsGo, allIsBack, elapsed_)), facing,
            elapsed_ > ballArrives};
}

std::optional<Spot> Pursuer::prey() const {
    if (!isMoving_ || !caught_) return std::nullopt;
    const Spot home = spotOf(board_->cell(caught_->from));
    if (elapsed_ < ballArrives) return between(home, spotOf(cellOf(caught_->stop)), elapsed_ / ballArrives);
    // He ends on his prey, also where a portal carried it on.
    return between(spotOf(cellOf(caught_->chase[1])), home, shareBetween(heLetsGo, allIsBack, elapsed_));
}

}  // namespace clew
