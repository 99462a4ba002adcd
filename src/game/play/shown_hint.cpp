#include "game/play/shown_hint.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr Duration timeForAStep{45};
constexpr Duration longestSearch{1800};

}  // namespace

ShownHint::ShownHint(const Board& board, Overlay& overlay, Lantern& lantern, const Run& run,
                     std::size_t price, Time now)
    : board_(&board),
      overlay_(&overlay),
      run_(&run),
      price_(price),
      hint_(run.guide()->hint),
      steps_(hint_->steps.size()),
      cursor_(board, *hint_),
      playback_(std::in_place, board, cursor_, overlay, Line::Route, run.threadMoves()),
      route_(board, overlay, Line::Route),
      start_(now),
      length_(std::min<Duration>(timeForAStep * static_cast<Duration::rep>(steps_), longestSearch)) {
    // Only special tiles let a route cross itself, and one too long to look through is taken to.
    constexpr std::size_t mostLookedAt = 2'000;
    crossesItself_ = !board.isPlain() && segmentsBeforeCrossing(segmentsOf(
                                             *board_, *run_, movesAhead(mostLookedAt))) < movesLeft();
    if (!lantern.isDark()) return;
    playback_->onStep([&lantern](const Playback::Event& event) {
        if (event.kind == Playback::Event::Kind::Push) lantern.reveal(event.edge);
    });
}

ShownHint::~ShownHint() {
    overlay_->removeEverywhere(decal::links(Line::Route) | decal::deadEnd);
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

void ShownHint::undo(const RunStep& runStep) {
    route_.extend({runStep.move.from, runStep.move.direction});
}

std::size_t ShownHint::windBacksLeft() const {
    const std::size_t windBacks = std::min(hint_->solution.windBacks, hint_->routeLength());
    return windBacks - std::min(windBacks, run_->guide()->followed);
}

std::vector<Segment> ShownHint::edgeAhead() const {
    constexpr std::size_t mostSteps = 12;
    std::vector<Segment> segments = segmentsOf(*board_, *run_, movesAhead(mostSteps));
    segments.resize(segmentsBeforeCrossing(segments));
    return segments;
}

std::vector<Action> ShownHint::movesAhead(std::size_t most) const {
    std::vector<Action> moves;
    while (moves.size() < std::min(movesLeft(), most))
        moves.push_back(hint_->routeMove(run_->guide()->followed + moves.size()));
    return moves;
}

void ShownHint::seek(std::size_t step) {
    playback_->seek(step);
    if (step < steps_) return;

    overlay_->removeEverywhere(decal::links(Line::Route));
    const auto line = playback_->line().last(movesLeft());
    std::for_each(line.rbegin(), line.rend(), [&](Edge edge) { route_.extend(edge); });
    playback_.reset();
}

}  // namespace clew
