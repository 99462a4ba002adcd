#include "game/play/play.hpp"

#include <cmath>

namespace clew {
namespace {

constexpr Duration rivalStride{110};
constexpr Duration rivalLook{360};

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
      reactions_(board()),
      rival_(board(), puzzle_->trace) {
    overlay_.add(board().tile(run_.position()), decal::trodden);
    if (board().hasMinotaur()) pursuer_.emplace(board());
    lantern_.recall(seen);
    lantern_.shineFrom(board().cell(run_.position()));
}

Task<std::unique_ptr<Play>> Play::resuming(PuzzlePtr puzzle, std::string moves, std::string seen) {
    auto play = std::make_unique<Play>(std::move(puzzle), seen);
    co_await play->replaying(moves);
    co_return play;
}

Task<> Play::replaying(std::string_view moves) {
    // The last hint or nudge shows again. In the dark, what each one showed goes on the map.
    std::optional<Distances> distances;
    std::optional<BestWay> way;
    const std::size_t lastHelp = moves.find_last_of("HN");
    const bool endsOnNudge =
        lastHelp != std::string_view::npos && static_cast<Action>(moves[lastHelp]) == Action::Nudge;
    if (endsOnNudge ||
        (lantern_.isDark() && moves.find(static_cast<char>(Action::Nudge)) != std::string_view::npos)) {
        distances = co_await Distances::measuring(board());
        way.emplace(board(), *distances, run_.thread());
    }
    const std::size_t movesPerSlice = lantern_.isDark() ? 32 : 4096;
    for (std::size_t done = 0; done < moves.size() && !run_.finished(); ++done) {
        const auto action = static_cast<Action>(moves[done]);
        const bool searches = action == Action::Hint && run_.guide() == nullptr;
        if (action == Action::Hint) co_await run_.askingForHint();
        if (action == Action::Nudge) run_.nudge();
        if (!isHelp(action)) step(action);

        if (searches) reveal(*run_.guide()->hint);
        if (way) way->follow(run_.thread());
        if (way && action == Action::Nudge) reveal(nudge_ = way->beginning());
        if (isHelp(action)) nudgedAt_ = run_.moves().size();
        if (action == Action::Hint) nudge_.clear();
        if (searches || (done + 1) % movesPerSlice == 0) co_yield Progress{done, moves.size()};
    }

    lantern_.shineFrom(board().cell(run_.position()));
    recallHint();
    sendGhost({});
    moveRival({});
    finishAnimations();
}

std::optional<RunStep> Play::walk(std::span<const Action> actions, Time now) {
    walker_.advance(now);
    skipSearch(now);
    std::vector<RunStep> made;
    for (const Action action : actions) {
        if (const auto runStep = step(action)) made.push_back(*runStep);
    }
    if (made.empty() && !actions.empty()) refuse(actions[0], now);
    if (made.empty()) return std::nullopt;
    if (made.back().kind == RunStep::Kind::Unrolls) shake_ = ThreadShake(board(), made.back().move, now);
    if (hint_ && !hint_->follow()) hideHint();
    lantern_.shineFrom(board().cell(run_.position()));
    setOff(now);
    for (const RunStep& runStep : made) reactions_.follow(runStep, now, walker_.arrival());
    return made.back();
}

void Play::refuse(Action action, Time now) {
    const auto direction = directionOf(action);
    const auto tried = direction ? std::optional(board().move(run_.position(), *direction)) : std::nullopt;
    if (tried) shake_ = ThreadShake(board(), *tried, now);
    if (tried && !tried->isCaught()) reactions_.refuse(*direction, now);
    if (pursuer_) tried && tried->isCaught() ? pursuer_->lunge(*tried, now) : pursuer_->forgetCatch();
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
    const TileIndex tile = board().tile(run_.position());
    if (!overlay_.has(tile, decal::trodden)) lantern_.rememberFrom(board().cell(run_.position()));
    footprints_.stamp(tile, decal::trodden);
    return runStep;
}

void Play::undo(Time now) {
    shake_ = {};
    walker_.advance(now);
    const TileIndex tile = board().tile(run_.position());
    if (isHelp(static_cast<Action>(run_.moves().back()))) {
        hideHint();
        nudge_.clear();
    }
    if (hint_) hint_->finishSearch();
    if (const auto runStep = run_.undo()) {
        footprints_.unstamp(tile, decal::trodden);
        walker_.undo(*runStep);
        reactions_.undo(now);
        if (pursuer_) pursuer_->follow(runStep->move, runStep->kind != RunStep::Kind::WindsBack);
        if (hint_) hint_->undo(*runStep);
    }
    if (!hint_) recallHint();
    setOff(now);
}

void Play::recallHint() {
    const std::size_t lastHelp = run_.moves().find_last_of("HN");
    if (run_.guide() == nullptr || static_cast<Action>(run_.moves()[lastHelp]) != Action::Hint ||
        run_.finished())
        return;
    hint_.emplace(board(), overlay_, lantern_, run_, Time()).skip();
}

void Play::skipSearch(Time now) {
    if (!isSearching()) return;
    hint_->skip();
    sendGhost(now);
}

void Play::showHint(std::shared_ptr<const Trace> hint, Time now) {
    hideHint();
    if (pursuer_) pursuer_->forgetCatch();
    nudge_.clear();

    run_.accept(std::move(hint));
    hint_.emplace(board(), overlay_, lantern_, run_, now);
    moveRival(now);
}

void Play::showNudge(const Distances& distances, Time now) {
    hideHint();
    if (pursuer_) pursuer_->forgetCatch();
    run_.nudge();
    nudge_ = BestWay(board(), distances, run_.thread()).beginning();
    nudgedAt_ = run_.moves().size();
    reveal(nudge_);
    sendGhost(now);
    moveRival(now);
}

std::span<const Action> Play::nudge() const {
    if (nudge_.empty()) return {};
    const std::string_view since = std::string_view(run_.moves()).substr(nudgedAt_);
    const auto isLetterOf = [](char letter, Action action) { return letter == static_cast<char>(action); };
    const auto [made, left] = std::ranges::mismatch(since, nudge_, isLetterOf);
    return {made == since.end() ? left : nudge_.end(), nudge_.end()};
}

std::vector<Action> Play::advice(std::size_t most) const {
    if (hint_) return hint_->movesAhead(most);
    const auto left = nudge().first(std::min(nudge().size(), most));
    return {left.begin(), left.end()};
}

void Play::sendGhost(Time now) {
    constexpr std::size_t mostLookedAt = 200;
    const std::vector<Action> route =
        board().isPlain() || isSearching() ? std::vector<Action>() : advice(mostLookedAt);
    if (ghost_ && !route.empty() && !ghost_->ahead(run_).empty()) return;
    ghost_.reset();
    if (!route.empty() &&
        (pursuer_ || segmentsBeforeCrossing(segmentsOf(board(), run_, route)) < route.size()))
        ghost_.emplace(board(), run_, route, now);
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
    ghost_.reset();
}

void Play::setOff(Time now) {
    walker_.setOff(now);
    if (pursuer_) pursuer_->setOff(now);
    sendGhost(now);
    moveRival(now);
}

void Play::moveRival(Time now) {
    const bool oneStep = run_.score() == rival_.played() + 1 && !rival_.atEnd();
    rivalFrom_ = board().cell(rival_.stack().back());
    rival_.seek(run_.score());
    const Cell to = board().cell(rival_.stack().back());
    rivalStride_ =
        oneStep && (to.row == rivalFrom_.row || to.col == rivalFrom_.col) ? Cue(now, rivalStride) : Cue();
    rivalLook_ = oneStep ? Cue(now + rivalStride, rivalLook) : Cue();
}

void Play::advance(Time now) {
    walker_.advance(now);
    if (pursuer_) pursuer_->advance(now);
    if (isSearching()) {
        hint_->advance(now);
        sendGhost(now);
    }
    if (ghost_) ghost_->advance(now);
    shake_.advance(now);
    reactions_.advance(now);
    rivalStride_.advance(now);
    rivalLook_.advance(now);
}

void Play::finishAnimations() {
    walker_.arrive();
    if (pursuer_) pursuer_->arrive();
    skipSearch({});
    if (ghost_) ghost_->arrive();
    shake_ = {};
    reactions_.finish();
    rivalStride_ = rivalLook_ = {};
}

bool Play::isAnimating() const {
    return walker_.isMoving() || (pursuer_ && pursuer_->isMoving()) || rivalLook_.isOn() ||
           reactions_.isMoving() || isSearching() || (ghost_ && ghost_->isMoving()) ||
           !shake_.impacts().empty();
}

bool Play::isStuck() const {
    const auto works = [this](Direction way) { return board().move(run_.position(), way).works(); };
    return !run_.finished() && std::ranges::none_of(allDirections, works);
}

Scene Play::scene() const {
    Scene scene = sceneOf(board(), &overlay_, run_.position(), lantern_.isDark());
    scene.motion = reactions_.tiles();
    return scene;
}

BallPose Play::ball() const {
    // By a few sizes, since each is a set of drawings. The shortest way takes half of what it can give.
    constexpr double sizes = 12;
    const auto unwound = static_cast<double>(walker_.threadLength());
    const double used = unwound / (unwound + static_cast<double>(puzzle_->par.shortest.value_or(20)));
    return reactions_.ball(walker_.spot(), 1 - 0.56 * std::round(used * sizes) / sizes);
}

std::optional<SolverPose> Play::rival() const {
    const Position position = rival_.stack().back();
    // Without its own solid thread on show, it would seem to stop at nothing and to pass through the
    // player's.
    if (board().hasSolidThread() || !lantern_.isInSight(board().tile(position))) return std::nullopt;
    SolverPose pose = solverPoseAt(rival_, SolverPose::looking * rivalLook_.share());
    pose.stance = stanceAt(board().grid(),
                           between(spotOf(rivalFrom_), spotOf(board().cell(position)), rivalStride_.share()));
    // It makes room for the ball, and looks over its shoulder.
    Spot& spot = pose.stance.spot;
    const double near =
        std::max(1 - std::hypot(spot.row - walker_.spot().row, spot.col - walker_.spot().col), 0.0);
    spot = {spot.row - 0.3 * near, spot.col + 0.3 * near};
    pose.stance.size *= 1 - 0.1 * std::round(4 * near);
    return pose;
}

}  // namespace clew
