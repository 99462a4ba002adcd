#include "game/play/reactions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace clew {
namespace {

constexpr Duration timeToSquash{220};
constexpr Duration timeToEmerge{200};
constexpr Duration timeToSlacken{480};
constexpr Duration timeToFly{560};
constexpr Duration timeToOpen{320};
constexpr Duration timeToWin{950};

int inSteps(double share) {
    return static_cast<int>(std::lround(share * TileMotion::steps));
}

}  // namespace

void Reactions::follow(const RunStep& runStep, Time now, Time arrival) {
    if (runStep.kind != RunStep::Kind::Unrolls) return undo(now);
    const Move& move = runStep.move;
    const Tile stop = board_->grid()[move.stop];
    refused_.reset();
    against_ = move.direction;
    // A slide that ends on the ice has run into something.
    cues_[Squash] = stop == Tile::Ice ? Cue(arrival, timeToSquash) : Cue();
    cues_[Emerge] = move.tookPortal() ? Cue(arrival, timeToEmerge) : Cue();
    if (move.pickedUp() != 0) {
        keys_.push_back({kindOf(stop), board_->grid().cell(move.stop), {arrival, timeToFly}});
        opening_ = move.pickedUp();
        cues_[OpenDoors] = {arrival, timeToOpen};
    }
    hasWon_ = board_->isExit(move.to);
    if (hasWon_) cues_[Win] = {arrival, timeToWin};
}

void Reactions::undo(Time now) {
    finish();
    refused_.reset();
    cues_[DrawIn] = {now, timeToSlacken};
}

void Reactions::refuse(Direction way, Time now) {
    // A held key does not start it again and again.
    if (std::exchange(refused_, way) == way && cues_[Squash].isOn()) return;
    against_ = way;
    cues_[Squash] = {now, timeToSquash};
}

void Reactions::advance(Time now) {
    for (Cue& cue : cues_) cue.advance(now);
    for (FlyingKey& key : keys_) key.flight.advance(now);
    std::erase_if(keys_, [](const FlyingKey& key) { return !key.flight.isOn(); });
}

void Reactions::finish() {
    cues_ = {};
    keys_.clear();
}

bool Reactions::isMoving() const {
    return !keys_.empty() || std::ranges::any_of(cues_, &Cue::isOn);
}

BallPose Reactions::ball(Spot spot, double size) const {
    Stance stance = stanceAt(board_->grid(), spot);
    stance.size *= size;
    if (const double emerged = cues_[Emerge].share(); emerged > 0) stance.size *= std::sqrt(emerged);
    if (hasWon_) stance.size *= std::max(1 - std::pow(1.6 * win().share(), 2), 0.0);
    const double squash =
        cues_[Squash].isOn() ? std::sin(std::numbers::pi * std::sqrt(cues_[Squash].share())) : 0;
    return {stance, squash, against_};
}

TileMotion Reactions::tiles() const {
    TileMotion motion;
    if (cues_[OpenDoors].isOn()) motion = {.opening = opening_, .opened = inSteps(cues_[OpenDoors].share())};
    motion.slack = inSteps(std::pow(cues_[DrawIn].share(), 2));
    // It rings like a plucked string as it comes taut.
    if (hasWon_)
        motion.slack =
            inSteps(std::cos(7 * std::numbers::pi * win().share()) * std::pow(1 - win().share(), 1.5));
    return motion;
}

}  // namespace clew
