#include "game/play/walk_session.hpp"

#include <array>

#include "base/text.hpp"
#include "game/storage/seen.hpp"

namespace clew {
namespace {

/// Steps made within this time share one write to the disk.
constexpr Duration saveDelay{250};

Task<std::unique_ptr<Play>> resumingUnfinished(PuzzlePtr puzzle, std::string moves, std::string seen) {
    auto play = co_await Play::resuming(puzzle, moves, seen);
    // No run that the game saves as unfinished reaches an exit, but a save can be edited.
    if (play->run().finished()) play = std::make_unique<Play>(puzzle, seen);
    co_return play;
}

WalkSession::News newsOf(const Play& play, const RunStep& runStep) {
    if (runStep.kind == RunStep::Kind::WindsBack || runStep.kind == RunStep::Kind::RollsUp)
        return WalkSession::News::Retreated;
    if (runStep.move.pickedUp() != 0) return WalkSession::News::TookKey;
    if (runStep.move.tookPortal()) return WalkSession::News::TookPortal;
    if (isDoor(play.board().grid()[runStep.move.stop])) return WalkSession::News::PassedDoor;
    if (play.pursuer() && play.pursuer()->hasJustStuck()) return WalkSession::News::StuckMinotaur;
    return runStep.move.slid ? WalkSession::News::Slid : WalkSession::News::Advanced;
}

}  // namespace

void WalkSession::open(Services services, LevelSource source, const PuzzlePtr& puzzle, PlayMode mode,
                       std::function<void(std::unique_ptr<WalkSession>)> then) {
    const Record record = mode == PlayMode::Recorded ? services.saves.record(puzzle->id) : Record();
    services.waiting.on(
        "Picking up your thread…", resumingUnfinished(puzzle, record.unfinished, record.seen),
        [services, source = std::move(source), mode, then = std::move(then)](std::unique_ptr<Play> play) {
            then(std::make_unique<WalkSession>(services, source, std::move(play), mode));
        });
}

WalkSession::WalkSession(Services services, LevelSource source, std::unique_ptr<Play> play, PlayMode mode)
    : Session(services, std::move(source), mode, *play->puzzle()), play_(std::move(play)) {
    keeper_.takeUp(run().moves());
}

void WalkSession::walk(std::span<const Action> actions) {
    // A move that would put the hint away unseen only ends its search.
    if (play_->isSearching() && !actions.empty() && play_->advice(1) != std::vector{actions[0]})
        return play_->skipSearch(services_.schedule.now());
    const auto runStep = play_->walk(actions, services_.schedule.now());
    if (!runStep && services_.schedule.reducesMotion()) play_->finishAnimations();
    if (!runStep) return tell_(play_->caughtMove() ? News::Caught : News::Refused);
    changed();
    run().finished() ? finish() : tell_(newsOf(*play_, *runStep));
}

void WalkSession::goBack() {
    if (play_->windsBack()) return walk(std::array{Action::WindBack});
    if (run().moves().empty()) return tell_(News::Refused);
    play_->undo(services_.schedule.now());
    changed();
    tell_(News::Retreated);
}

void WalkSession::toggleHint() {
    if (play_->isSearching()) return play_->skipSearch(services_.schedule.now());
    play_->hint() ? play_->hideHint() : hint();
}

void WalkSession::hint() {
    const Board& board = play_->board();
    Task<Trace> search =
        recording(board, board.header().strategy, {run().thread().begin(), run().thread().end()});
    services_.waiting.on("Searching…", holding(play_->puzzle(), std::move(search)), [this](Trace found) {
        play_->showHint(std::make_shared<const Trace>(std::move(found)), services_.schedule.now());
        gaveHelp();
    });
}

void WalkSession::nudge() {
    if (!distances_) {
        return services_.waiting.on("Searching…",
                                    holding(play_->puzzle(), Distances::measuring(play_->board())),
                                    [this](Distances found) {
                                        distances_ = std::move(found);
                                        nudge();
                                    });
    }
    play_->showNudge(*distances_, services_.schedule.now());
    gaveHelp();
}

void WalkSession::gaveHelp() {
    if (!record().answerShown) change({.showsAnswer = true});
    changed();
    tell_(News::Helped);
}

void WalkSession::restart() {
    if (run().moves().empty()) return;
    // What a hint has yet to show was paid for, and another copy of the game may have scouted too.
    play_->hideHint();
    keeper_.reread();
    startAfresh(seenInEither(play_->seen(), record().seen));
}

void WalkSession::restartBlind() {
    startAfresh("");
}

void WalkSession::startAfresh(const std::string& seen) {
    const std::string ended = run().finished() ? "" : run().moves();
    const std::string aside = keptAside(record().setAside, ended);
    const bool asideIsBlind = isDark() && play_->isBlind() && !ended.empty() && aside == ended;
    adopt(std::make_unique<Play>(play_->puzzle(), seen));
    change({.unfinished = "",
            .setAside = aside,
            .seen = seen,
            .forgetsSeen = seen.empty(),
            .asideIsBlind = asideIsBlind});
    if (isWorthKeeping(ended)) tell_(News::SetAside);
}

void WalkSession::retryFrom(std::size_t prefix) {
    const std::string moves = run().moves().substr(0, prefix + 1);
    // It holds at once, in case the wait is called off.
    restart();
    resume(play_->puzzle(), moves.substr(0, prefix), "", [this, moves] {
        retried_ = moves;
        changed();
    });
}

std::optional<Action> WalkSession::slipAhead() const {
    const bool isThere = retried_.size() == run().moves().size() + 1 && retried_.starts_with(run().moves());
    return isThere ? std::optional(static_cast<Action>(retried_.back())) : std::nullopt;
}

void WalkSession::bringBack() {
    if (!canBringBack()) return;
    // A blind run stays blind if the restart is taken back before anything more is seen.
    const bool staysBlind = record().asideIsBlind && run().moves().empty();
    const std::string seen = staysBlind ? "" : play_->seen();
    resume(play_->puzzle(), record().setAside, seen, [this, seen, swapped = run().moves()] {
        change({.unfinished = run().moves(), .setAside = swapped, .seen = seen, .forgetsSeen = seen.empty()});
        tell_(News::BroughtBack);
    });
}

void WalkSession::switchTo(const PuzzlePtr& puzzle) {
    save();
    const Record saved = services_.saves.record(puzzle->id);
    resume(puzzle, saved.unfinished, saved.seen, [this] {
        keeper_.turnTo(*play_->puzzle());
        keeper_.takeUp(run().moves());
    });
}

void WalkSession::takeUpSavedRun() {
    if (run().finished()) return;
    resume(play_->puzzle(), record().unfinished, record().seen, [this] {
        keeper_.takeUp(run().moves());
        tell_(News::PlayedElsewhere);
    });
}

void WalkSession::resume(const PuzzlePtr& puzzle, std::string moves, std::string seen,
                         std::function<void()> then) {
    services_.waiting.on("Picking up your thread…",
                         resumingUnfinished(puzzle, std::move(moves), std::move(seen)),
                         [this, then = std::move(then)](std::unique_ptr<Play> play) {
                             adopt(std::move(play));
                             then();
                         });
}

void WalkSession::adopt(std::unique_ptr<Play> play) {
    if (play->puzzle() != play_->puzzle()) distances_.reset();
    play_ = std::move(play);
    retried_.clear();
    ++playNumber_;
    services_.schedule.dissolve();
}

void WalkSession::change(RecordChange change) {
    if (change.unfinished) saveAt_.reset();
    keeper_.change(std::move(change));
}

void WalkSession::finish() {
    saveAt_.reset();
    keeper_.finish({run().moves(), run().score(), run().stars(play_->puzzle()->par)},
                   {.unfinished = "", .setAside = "", .seen = play_->seen()}, isDark() && play_->isBlind());
    tell_(News::Finished);
}

void WalkSession::changed() {
    if (services_.schedule.reducesMotion()) play_->finishAnimations();
    if (!keeper_.isTest() && !saveAt_) saveAt_ = services_.schedule.now() + saveDelay;
}

void WalkSession::tick() {
    Schedule& schedule = services_.schedule;
    if (play_->isAnimating()) {
        play_->advance(schedule.now());
        schedule.animate();
    }
    if (saveAt_ && schedule.now() >= *saveAt_) save();
    if (saveAt_) schedule.wakeAt(*saveAt_);
}

void WalkSession::save() {
    if (saveAt_) change({.unfinished = run().moves()});
}

}  // namespace clew
