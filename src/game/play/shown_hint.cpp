#include "game/play/shown_hint.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr Duration timeForAStep{45};
constexpr Duration longestSearch{1800};

}  // namespace

ShownHint::ShownHint(const Board& board, Overlay& overlay, Lantern& lantern, const Run& run, Request request,
                     Time now)
    : overlay_(&overlay),
      request_(std::move(request)),
      shown_(request_.hint->movesShown(request_.kind)),
      steps_(request_.hint->stepsToShow(shown_)),
      playback_(std::in_place, board, request_.hint->trace(), overlay, Line::Route, run.threadMoves()),
      route_(board, overlay, Line::Route),
      start_(now),
      length_(std::min<Duration>(timeForAStep * static_cast<Duration::rep>(steps_), longestSearch)) {
    if (lantern.isDark())
        playback_->onPush([&lantern](Position position) { lantern.reveal(position.tile()); });
}

ShownHint::~ShownHint() {
    overlay_->removeEverywhere(mark::links(Line::Route) | mark::deadEnd);
}

void ShownHint::advance(Time now) {
    if (!playback_) return;
    const auto due = static_cast<std::size_t>(fractionOf(start_, length_, now) * static_cast<double>(steps_));
    seek(oneFrameTowards(playback_->cursor().played(), due));
}

void ShownHint::skip() {
    length_ = {};
    advance(start_);
}

void ShownHint::finishSearch() {
    if (playback_) seek(steps_);
}

bool ShownHint::follow(Action action) {
    if (movesLeft() == 0 || nextMove() != action) return false;
    ++followed_;
    route_.shortenTo(movesLeft());
    return movesLeft() > 0;
}

std::size_t ShownHint::windBacksLeft() const {
    const std::size_t windBacks = std::min(request_.hint->trace().solution.windBacks, shown_);
    return windBacks - std::min(windBacks, followed_);
}

void ShownHint::seek(std::size_t step) {
    playback_->seek(step);
    deadEnds_ = playback_->deadEnds();
    if (step < steps_) return;

    overlay_->removeEverywhere(mark::links(Line::Route));
    const auto line = playback_->line().first(shown_).subspan(followed_);
    std::for_each(line.rbegin(), line.rend(), [&](Stretch stretch) { route_.extend(stretch); });
    playback_.reset();
}

}  // namespace clew
