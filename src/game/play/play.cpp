#include "game/play/play.hpp"

namespace clew {
namespace {

constexpr Duration rivalStride{110};

}  // namespace

Play::Play(PuzzlePtr puzzle, std::string_view seen)
    : puzzle_(std::move(puzzle)),
      run_(board()),
      cameFrom_(board().start()),
      overlay_(board().grid()),
      lantern_(board(), overlay_),
      isBlind_(seen.empty()),
      footprints_(overlay_),
      walker_(board(), run_, overlay_),
      rival_(board(), puzzle_->trace) {
    overlay_.add(run_.position().tile(), decal::trodden);
    if (board().hasMinotaur()) pursuer_.emplace(board());
    lantern_.recall(seen);
    lantern_.shineFrom(run_.position());
}

Task<std::unique_ptr<Play>> Play::resuming(PuzzlePtr puzzle, std::string moves, std::string seen) {
    auto play = std::make_unique<Play>(std::move(puzzle), seen);
    co_await play->replaying(moves);
    co_return play;
}

Task<> Play::replaying(std::string_view moves) {
    // In the dark, what each hint and nudge showed goes on the map again.
    std::optional<Distances> distances;
    std::optional<BestWay> way;
    if (lantern_.isDark() && moves.find(static_cast<char>(Action::Nudge)) != std::string_view::npos) {
        distances = co_await Distances::measuring(board());
        way.emplace(board(), *distances, run_.thread());
    }
    const std::size_t movesPerSlice = lantern_.isDark() ? 32 : 4096;
    for (std::size_t done = 0; done < moves.size() && !run_.finished(); ++done) {
        const auto action = static_cast<Action>(moves[done]);
        const bool searches = action == Action::Hint && !run_.guide();
        if (action == Action::Hint) co_await run_.askingForHint();
        if (action == Action::Nudge) run_.nudge();
        if (!isHelp(action)) step(action);

        if (searches) reveal(*run_.guide()->hint);
        if (way) way->follow(run_.thread());
        if (way && action == Action::Nudge) reveal(way->beginning());
        if (searches || (done + 1) % movesPerSlice == 0) co_yield Progress{done, moves.size()};
    }

    lantern_.shineFrom(run_.position());
    moveRival({});
    finishAnimations();
}

std::optional<RunStep> Play::walk(std::span<const Action> actions, Time now) {
    walker_.advance(now);
    if (hint_) hint_->skip();
    std::optional<RunStep> last;
    for (const Action action : actions) {
        if (const auto runStep = step(action)) last = runStep;
    }
    if (!last && pursuer_ && !actions.empty()) {
        const auto direction = directionOf(actions[0]);
        const auto tried =
            direction ? std::optional(board().move(run_.position(), *direction)) : std::nullopt;
        tried && tried->isCaught() ? pursuer_->lunge(*tried, now) : pursuer_->forgetCatch();
    }
    if (!last) return last;
    if (hint_ && !hint_->follow()) hideHint();
    lantern_.shineFrom(run_.position());
    setOff(now);
    return last;
}

std::optional<RunStep> Play::step(Action action) {
    const Position before = run_.position();
    const auto runStep = run_.step(action);
    if (!runStep) return runStep;
    cameFrom_ = before;
    walker_.follow(*runStep);
    if (pursuer_) pursuer_->follow(runStep->move, runStep->kind == RunStep::Kind::WindsBack);
    lantern_.reveal(Edge{runStep->move.from, runStep->move.direction});
    // A tile shows the same from each visit, so a long run of steps needs to look only from new ones.
    const TileIndex tile = run_.position().tile();
    if (!overlay_.has(tile, decal::trodden)) lantern_.rememberFrom(run_.position());
    footprints_.stamp(tile, decal::trodden);
    return runStep;
}

void Play::undo(Time now) {
    walker_.advance(now);
    if (hint_) hint_->finishSearch();
    footprints_.unstamp(run_.position().tile(), decal::trodden);
    const RunStep runStep = run_.undo();
    walker_.undo(runStep);
    if (pursuer_) pursuer_->follow(runStep.move, runStep.kind != RunStep::Kind::WindsBack);
    if (hint_) hint_->undo(runStep);
    setOff(now);
}

void Play::showHint(std::shared_ptr<const Trace> hint, Time now) {
    hideHint();
    if (pursuer_) pursuer_->forgetCatch();
    nudge_.clear();
    const std::size_t before = run_.hintCost();
    run_.accept(std::move(hint));
    hint_.emplace(board(), overlay_, lantern_, run_, run_.hintCost() - before, now);
    moveRival(now);
}

void Play::showNudge(const Distances& distances, Time now) {
    hideHint();
    if (pursuer_) pursuer_->forgetCatch();
    run_.nudge();
    nudge_ = BestWay(board(), distances, run_.thread()).beginning();
    nudgedAt_ = run_.moves().size();
    reveal(nudge_);
    moveRival(now);
}

std::span<const Action> Play::nudge() const {
    const std::string_view since = std::string_view(run_.moves()).substr(nudgedAt_);
    const auto isLetterOf = [](char letter, Action action) { return letter == static_cast<char>(action); };
    const auto [made, left] = std::ranges::mismatch(since, nudge_, isLetterOf);
    return {made == since.end() ? left : nudge_.end(), nudge_.end()};
}

void Play::reveal(std::span<const Action> actions) {
    for (const auto& [kind, move] : runStepsOf(board(), run_, actions))
        lantern_.reveal({move.from, move.direction});
}

void Play::reveal(const Trace& hint) {
    for (Cursor cursor(board(), hint); lantern_.isDark() && !cursor.atEnd();) {
        const Cursor::Event event = cursor.forward();
        if (event.kind == Cursor::Event::Kind::Push) lantern_.reveal(event.edge);
    }
}

void Play::hideHint() {
    // What was paid for is revealed, even if the player does not wait to watch it.
    if (hint_ && lantern_.isDark()) hint_->finishSearch();
    hint_.reset();
}

void Play::setOff(Time now) {
    walker_.setOff(now);
    if (pursuer_) pursuer_->setOff(now);
    moveRival(now);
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
    if (pursuer_) pursuer_->advance(now);
    if (hint_) hint_->advance(now);
    if (rivalProgress_ < 1) rivalProgress_ = fractionOf(rivalSetOff_, rivalStride, now);
}

void Play::finishAnimations() {
    walker_.arrive();
    if (pursuer_) pursuer_->arrive();
    if (hint_) hint_->skip();
    rivalProgress_ = 1;
}

bool Play::isAnimating() const {
    return walker_.isMoving() || (pursuer_ && pursuer_->isMoving()) || rivalProgress_ < 1 ||
           (hint_ && hint_->isSearching());
}

Scene Play::scene() const {
    const bool isTangled = hint_ && !hint_->isSearching() && hint_->crossesItself();
    return {.grid = &board().grid(),
            .overlay = &overlay_,
            .keys = run_.position().keys(),
            .dark = lantern_.isDark(),
            // With the Minotaur a tile is a dead end only while he stands in one place, so those marks say
            // little.
            .faint = pursuer_    ? Faint::Both
                     : isTangled ? Faint::Route
                                 : Faint::Nothing,
            .minotaurRoams = true};
}

std::optional<Spot> Play::rival() const {
    const Position position = rival_.stack().back();
    if (!lantern_.isInSight(position.tile())) return std::nullopt;
    return between(spotOf(rivalFrom_), spotOf(board().cell(position)), rivalProgress_);
}

}  // namespace clew
