#include "game/play/shown_hint.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

constexpr Duration timeForAStep{280};
constexpr Duration longestSearch{3000};

}  // namespace

ShownHint::ShownHint(const Board& board, Overlay& overlay, Lantern& lantern, const Run& run, Time now)
    : board_(&board),
      overlay_(&overlay),
      run_(&run),
      paidFor_(run.lastPaidFor().begin(), run.lastPaidFor().end()),
      deadEnds_(board.keys() != 0 || board.hasMinotaur() ? board.grid().tiles().size() : 0),
      hint_(run.guide()->hint),
      steps_(hint_->steps.size()),
      cursor_(board, *hint_),
      playback_(std::in_place, board, cursor_, overlay, Line::Route, run.guide()->threadMoves),
      route_(board, overlay, Line::Route),
      start_(now),
      length_(std::min<Duration>(timeForAStep * static_cast<Duration::rep>(steps_), longestSearch)) {
    playback_->onStep([this, &lantern](const Playback::Event& event) {
        if (event.kind == Playback::Event::Kind::Push && lantern.isDark()) lantern.reveal(event.edge);
        if (event.kind != Playback::Event::Kind::Pop) return;
        if (board_->hasSolidThread()) {
            const Move move = board_->move(event.edge.from, event.edge.move);
            takenUp_.emplace(board_->cell(move.from), board_->grid().cell(move.stop));
        }
        if (!deadEnds_.empty()) ++deadEnds_[board_->tile(event.position)];
        // A tile is a dead end only while he stands in one place, so it is counted and not crossed out.
        if (board_->hasMinotaur()) overlay_->remove(board_->tile(event.position), decal::deadEnd);
        if (landed_ < paidFor_.size() && paidFor_[landed_] == event.position) ++landed_;
    });
}

ShownHint::~ShownHint() {
    overlay_->removeEverywhere(decal::links(Line::Route) | decal::deadEnd);
}

void ShownHint::advance(Time now) {
    if (!playback_) return;
    // The first steps are slow enough to see it choose, and a long search then gathers speed.
    const double share = fractionOf(start_, length_, now);
    const auto all = static_cast<double>(steps_);
    const double unhurried = Seconds(length_) / timeForAStep;
    const double due = share < 1 ? unhurried * share + (all - unhurried) * std::pow(share, 4) : all;
    partStep_ = due - std::floor(due);
    seek(oneFrameTowards(cursor_.played(), static_cast<std::size_t>(due)));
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

int ShownHint::deadEndsOn(TileIndex tile) const {
    return deadEnds_.empty() ? static_cast<int>(overlay_->has(tile, decal::deadEnd)) : deadEnds_[tile];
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
