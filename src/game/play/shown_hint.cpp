#include "game/play/shown_hint.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr Duration timeForAStep{45};
constexpr Duration longestSearch{1800};

}  // namespace

ShownHint::ShownHint(const Board& board, Overlay& overlay, Lantern& lantern, const Run& run, Time now)
    : overlay_(&overlay),
      run_(&run),
      kind_(static_cast<Action>(run.moves().back())),
      hint_(run.guide()->hint),
      steps_(hint_->stepsToShow(run.guide()->shown)),
      cursor_(board, hint_->trace()),
      playback_(std::in_place, board, cursor_, overlay, Line::Route, run.threadMoves()),
      route_(board, overlay, Line::Route),
      start_(now),
      length_(std::min<Duration>(timeForAStep * static_cast<Duration::rep>(steps_), longestSearch)) {
    if (!lantern.isDark()) return;
    playback_->onStep([&lantern](const Playback::Event& event) {
        if (event.kind == Playback::Event::Kind::Push) lantern.reveal(event.position.tile());
    });
}

ShownHint::~ShownHint() {
    overlay_->removeEverywhere(mark::links(Line::Route) | mark::deadEnd);
}

void ShownHint::advance(Time now) {
    if (!playback_) return;
    const auto due = static_cast<std::size_t>(fractionOf(start_, length_, now) * static_cast<double>(steps_));
    seek(oneFrameTowards(cursor_.played(), due));
}

void ShownHint::skip() {
    length_ = {};
    advance(start_);
}

void ShownHint::finishSearch() {
    if (playback_) seek(steps_);
}

bool ShownHint::follow() {
    route_.shortenTo(movesLeft());
    return movesLeft() > 0;
}

std::size_t ShownHint::windBacksLeft() const {
    const Run::Guide& guide = *run_->guide();
    const std::size_t windBacks = std::min(hint_->trace().solution.windBacks, guide.shown);
    return windBacks - std::min(windBacks, guide.followed);
}

void ShownHint::seek(std::size_t step) {
    playback_->seek(step);
    deadEnds_ = playback_->deadEnds();
    if (step < steps_) return;

    overlay_->removeEverywhere(mark::links(Line::Route));
    const auto line = playback_->line().last(movesLeft());
    std::for_each(line.rbegin(), line.rend(), [&](Stretch stretch) { route_.extend(stretch); });
    playback_.reset();
}

}  // namespace clew
