#include "game/play/ghost.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr std::size_t longestStretch = 8;
constexpr Duration timeForAGhostsStep{260};

}  // namespace

Ghost::Ghost(const Board& board, const Run& run, std::span<const Action> route, Time now)
    : board_(&board),
      steps_(runStepsOf(board, run, route.first(std::min(route.size(), longestStretch)))),
      first_(run.steps()),
      start_(now) {
    for (const RunStep& step : steps_) segments_.push_back(segmentOf(board, step));
    segments_.resize(std::max<std::size_t>(segmentsBeforeCrossing(segments_), 1));
}

void Ghost::advance(Time now) {
    if (isMoving()) progress_ = fractionOf(start_, timeForAGhostsStep * std::ssize(segments_), now);
}

std::span<const Segment> Ghost::ahead(const Run& run) const {
    return std::span(segments_).subspan(
        run.steps() < first_ ? segments_.size() : std::min(run.steps() - first_, segments_.size()));
}

std::pair<std::size_t, double> Ghost::place() const {
    const double steps = progress_ * static_cast<double>(segments_.size());
    const std::size_t step = std::min(static_cast<std::size_t>(steps), segments_.size() - 1);
    return {step, steps - static_cast<double>(step)};
}

Spot Ghost::spot() const {
    const auto [step, share] = place();
    return between(spotOf(segments_[step].from), spotOf(segments_[step].to), std::min(1.5 * share, 1.0));
}

std::optional<Spot> Ghost::minotaur() const {
    if (!board_->hasMinotaur()) return std::nullopt;
    const auto [step, share] = place();
    const Move& move = steps_[step].move;
    const auto at = [this](TileIndex tile) { return spotOf(board_->grid().cell(tile)); };
    const double strides = 2 * (segments_[step].windsBack ? 1 - share : share);
    return strides < 1 ? between(at(move.before.minotaur()), at(move.chase[0]), strides)
                       : between(at(move.chase[0]), at(move.after.minotaur()), strides - 1);
}

}  // namespace clew
