#include "game/play/play.hpp"

namespace clew {
namespace {

constexpr Duration rivalStride{110};

}  // namespace

Play::Play(PuzzlePtr puzzle, std::string_view moves, Progress& progress)
    : puzzle_(std::move(puzzle)),
      run_(board()),
      overlay_(board().grid()),
      lantern_(board(), overlay_),
      walker_(board(), overlay_),
      rival_(board(), puzzle_->trace) {
    overlay_.add(run_.position().tile(), mark::trodden);
    lantern_.shineFrom(run_.position());

    if (lantern_.isDark()) run_.onShown([this](Position shown) { lantern_.reveal(shown.tile()); });
    for (std::size_t done = 0; done < moves.size() && progress.report(done, moves.size()); ++done) {
        const auto action = static_cast<Action>(moves[done]);
        if (action == Action::Hint || action == Action::Nudge) {
            run_.apply(action);
        } else {
            step(action);
        }
    }
    run_.onShown({});

    lantern_.shineFrom(run_.position());
    moveRival({});
    finishAnimations();
}

bool Play::walk(std::span<const Action> actions, Time now) {
    walker_.advance(now);
    if (hint_) hint_->skip();
    const std::size_t before = run_.steps();
    for (const Action action : actions) {
        if (step(action) && hint_ && !hint_->follow(action)) hideHint();
    }
    if (run_.steps() == before) return false;
    lantern_.shineFrom(run_.position());
    walker_.setOff(now);
    moveRival(now);
    return true;
}

bool Play::step(Action action) {
    const Position from = run_.position();
    if (!run_.apply(action)) return false;
    walker_.follow(run_, from, action);

    if (const auto move = directionOf(action); move && lantern_.isDark()) {
        const int offset = board().grid().offset(*move);
        for (TileIndex tile = board().landing(from, *move); tile != from.tile(); tile -= offset)
            lantern_.reveal(tile);
    }
    // A tile shows the same from each visit, so a long run of steps needs to look only from new ones.
    if (const TileIndex tile = run_.position().tile(); !overlay_.has(tile, mark::trodden)) {
        overlay_.add(tile, mark::trodden);
        lantern_.rememberFrom(run_.position());
    }
    return true;
}

void Play::showHint(Action kind, std::shared_ptr<const Hint> hint, Time now) {
    hideHint();
    const std::size_t price = run_.accept(kind, hint);
    hint_.emplace(board(), overlay_, lantern_, run_, ShownHint::Request{kind, std::move(hint), price}, now);
    moveRival(now);
}

void Play::hideHint() {
    // What was paid for is revealed, even if the player does not wait to watch it.
    if (hint_ && lantern_.isDark()) hint_->finishSearch();
    hint_.reset();
}

void Play::moveRival(Time now) {
    const bool oneStep = run_.score() == rival_.played() + 1 && !rival_.atEnd();
    rivalFrom_ = board().cell(rival_.stack().back());
    rival_.seek(run_.score());
    const Cell to = board().cell(rival_.stack().back());
    rivalSetOff_ = now;
    rivalProgress_ = oneStep && (to.row == rivalFrom_.row || to.col == rivalFrom_.col) ? 0 : 1;
}

void Play::advance(Time now) {
    walker_.advance(now);
    if (hint_) hint_->advance(now);
    if (rivalProgress_ < 1) rivalProgress_ = fractionOf(rivalSetOff_, rivalStride, now);
}

void Play::finishAnimations() {
    walker_.arrive();
    if (hint_) hint_->skip();
    rivalProgress_ = 1;
}

bool Play::isAnimating() const {
    return walker_.isMoving() || rivalProgress_ < 1 || (hint_ && hint_->isSearching());
}

Scene Play::scene() const {
    return {.grid = &board().grid(),
            .overlay = &overlay_,
            .keys = run_.position().keys(),
            .dark = lantern_.isDark()};
}

std::optional<Spot> Play::rival() const {
    const Position position = rival_.stack().back();
    if (!lantern_.isInSight(position.tile())) return std::nullopt;
    return between(spotOf(rivalFrom_), spotOf(board().cell(position)), rivalProgress_);
}

}  // namespace clew
