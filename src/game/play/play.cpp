#include "game/play/play.hpp"

namespace clew {
namespace {

constexpr Duration rivalStride{110};

}  // namespace

Play::Play(PuzzlePtr puzzle)
    : puzzle_(std::move(puzzle)),
      run_(board()),
      overlay_(board().grid()),
      lantern_(board(), overlay_),
      walker_(board(), run_, overlay_),
      rival_(board(), puzzle_->trace) {
    overlay_.add(run_.position().tile(), mark::trodden);
    lantern_.shineFrom(run_.position());
}

Task<std::unique_ptr<Play>> Play::resuming(PuzzlePtr puzzle, std::string moves) {
    auto play = std::make_unique<Play>(std::move(puzzle));
    co_await play->replaying(moves);
    co_return play;
}

Task<> Play::replaying(std::string_view moves) {
    if (lantern_.isDark()) run_.onShown([this](Position shown) { lantern_.reveal(shown.tile()); });
    // A step in the dark is much more work.
    const std::size_t movesPerSlice = lantern_.isDark() ? 32 : 4096;
    for (std::size_t done = 0; done < moves.size(); ++done) {
        const auto action = static_cast<Action>(moves[done]);
        if (isHelp(action)) {
            co_await run_.asking(action);
        } else {
            step(action);
        }
        if (isHelp(action) || (done + 1) % movesPerSlice == 0) co_yield Progress{done, moves.size()};
    }
    run_.onShown({});

    lantern_.shineFrom(run_.position());
    moveRival({});
    finishAnimations();
}

std::optional<Stride> Play::walk(std::span<const Action> actions, Time now) {
    walker_.advance(now);
    if (hint_) hint_->skip();
    std::optional<Stride> last;
    for (const Action action : actions) {
        if (const auto stride = step(action)) last = stride;
    }
    if (!last) return last;
    if (hint_ && !hint_->follow()) hideHint();
    lantern_.shineFrom(run_.position());
    walker_.setOff(now);
    moveRival(now);
    return last;
}

std::optional<Stride> Play::step(Action action) {
    const auto stride = run_.step(action);
    if (!stride) return stride;
    walker_.follow(*stride);
    if (const Move& move = stride->move; lantern_.isDark()) {
        const int offset = board().grid().offset(move.direction);
        for (TileIndex tile = move.stop; tile != move.from.tile(); tile -= offset) lantern_.reveal(tile);
    }
    // A tile shows the same from each visit, so a long run of steps needs to look only from new ones.
    if (const TileIndex tile = run_.position().tile(); !overlay_.has(tile, mark::trodden)) {
        overlay_.add(tile, mark::trodden);
        lantern_.rememberFrom(run_.position());
    }
    return stride;
}

void Play::showHint(Action kind, std::shared_ptr<const Hint> hint, Time now) {
    hideHint();
    run_.accept(kind, std::move(hint));
    hint_.emplace(board(), overlay_, lantern_, run_, now);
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
