#include "game/play/midend.hpp"

#include "formats/text.hpp"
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

Midend::News newsOf(const Stride& stride) {
    if (stride.kind == Stride::Kind::WindsBack) return Midend::News::WoundBack;
    if (stride.move.pickedUp() != 0) return Midend::News::TookKey;
    return stride.move.tookPortal() ? Midend::News::TookPortal : Midend::News::Stepped;
}

}  // namespace

void Midend::open(Services services, LevelSource source, const PuzzlePtr& puzzle, PlayMode mode,
                  std::function<void(std::unique_ptr<Midend>)> then) {
    const Record record = mode == PlayMode::Recorded ? services.saves.record(puzzle->id) : Record();
    services.waiting.on(
        "Picking up your thread…", resumingUnfinished(puzzle, record.unfinished, record.seen),
        [services, source = std::move(source), mode, then = std::move(then)](std::unique_ptr<Play> play) {
            then(std::make_unique<Midend>(services, source, std::move(play), mode));
        });
}

Midend::Midend(Services services, LevelSource source, std::unique_ptr<Play> play, PlayMode mode)
    : services_(services),
      play_(std::move(play)),
      logbook_(services.saves, std::move(source), mode, *play_->puzzle()) {
    logbook_.takeUp(run().moves());
}

void Midend::walk(std::span<const Action> actions) {
    const auto stride = play_->walk(actions, services_.schedule.now());
    if (!stride && services_.saves.settings().reducedMotion) play_->finishAnimations();
    if (!stride) return tell_(play_->caughtMove() ? News::Caught : News::Bumped);
    changed();
    run().finished() ? finish() : tell_(newsOf(*stride));
}

void Midend::undo() {
    if (isDark()) return tell_(News::NoUndoInTheDark);
    if (!run().canUndo()) return tell_(run().moves().empty() ? News::Bumped : News::NoUndoPastHelp);
    play_->undo(services_.schedule.now());
    changed();
    tell_(News::Undid);
}

void Midend::ask(Action kind, Consent consent) {
    if (kind == Action::Nudge)
        return run().helps() == 0 ? consent({Run::priceOfNudge}, [this] { nudge(); }) : nudge();
    if (play_->hint()) return play_->hideHint();

    const Board& board = play_->board();
    Task<Trace> search =
        recording(board, board.header().strategy, {run().thread().begin(), run().thread().end()});
    services_.waiting.on("Searching…", holding(play_->puzzle(), std::move(search)),
                         [this, consent = std::move(consent)](Trace found) {
                             const auto hint = std::make_shared<const Trace>(std::move(found));
                             const auto show = [this, hint] {
                                 play_->showHint(hint, services_.schedule.now());
                                 gaveHelp();
                             };
                             if (contains(run().moves(), static_cast<char>(Action::Hint))) return show();
                             Quote quote{run().priceOf(*hint)};
                             if (hint->routeLength() > 0 && !isDark())
                                 quote.finalScore = run().score() + quote.price + hint->routeLength();
                             consent(quote, show);
                         });
}

void Midend::nudge() {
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

void Midend::gaveHelp() {
    if (!record().answerShown) change({.showsAnswer = true});
    changed();
    tell_(News::Hinted);
}

void Midend::restart() {
    if (run().moves().empty()) return;
    // What a hint has yet to show was paid for, and another copy of the game may have scouted too.
    play_->hideHint();
    logbook_.reread();
    startAfresh(seenInEither(play_->seen(), record().seen));
}

void Midend::restartBlind() {
    startAfresh("");
}

void Midend::startAfresh(const std::string& seen) {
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

void Midend::retryFrom(std::size_t prefix) {
    const std::string moves = run().moves().substr(0, prefix + 1);
    // It holds at once, in case the wait is called off.
    restart();
    resume(play_->puzzle(), moves.substr(0, prefix), "", [this, moves] {
        retried_ = moves;
        changed();
    });
}

std::optional<Action> Midend::slipAhead() const {
    const bool isThere = retried_.size() == run().moves().size() + 1 && retried_.starts_with(run().moves());
    return isThere ? std::optional(static_cast<Action>(retried_.back())) : std::nullopt;
}

void Midend::bringBack() {
    if (!canBringBack()) return;
    // A blind run stays blind if the restart is taken back before anything more is seen.
    const bool staysBlind = record().asideIsBlind && run().moves().empty();
    const std::string seen = staysBlind ? "" : play_->seen();
    resume(play_->puzzle(), record().setAside, seen, [this, seen, swapped = run().moves()] {
        change({.unfinished = run().moves(), .setAside = swapped, .seen = seen, .forgetsSeen = seen.empty()});
        tell_(News::BroughtBack);
    });
}

void Midend::switchTo(const PuzzlePtr& puzzle) {
    save();
    const Record saved = services_.saves.record(puzzle->id);
    resume(puzzle, saved.unfinished, saved.seen, [this] {
        logbook_.turnTo(*play_->puzzle());
        logbook_.takeUp(run().moves());
    });
}

void Midend::catchUp() {
    if (logbook_.isTest() || run().finished()) return;
    save();
    logbook_.reread();
    if (record().unfinished.empty() || record().unfinished == logbook_.known()) return;
    resume(play_->puzzle(), record().unfinished, record().seen, [this] {
        logbook_.takeUp(run().moves());
        tell_(News::PlayedElsewhere);
    });
}

void Midend::resume(const PuzzlePtr& puzzle, std::string moves, std::string seen,
                    std::function<void()> then) {
    services_.waiting.on("Picking up your thread…",
                         resumingUnfinished(puzzle, std::move(moves), std::move(seen)),
                         [this, then = std::move(then)](std::unique_ptr<Play> play) {
                             adopt(std::move(play));
                             then();
                         });
}

void Midend::adopt(std::unique_ptr<Play> play) {
    if (play->puzzle() != play_->puzzle()) distances_.reset();
    play_ = std::move(play);
    retried_.clear();
    ++playNumber_;
    services_.schedule.redraw();
}

void Midend::change(RecordChange change) {
    if (change.unfinished) saveAt_.reset();
    logbook_.change(std::move(change));
}

void Midend::finish() {
    saveAt_.reset();
    logbook_.finish({run().moves(), run().score(), run().stars(play_->puzzle()->par)},
                    {.unfinished = "", .setAside = "", .seen = play_->seen()}, isDark() && play_->isBlind());
    tell_(News::Finished);
}

void Midend::changed() {
    if (services_.saves.settings().reducedMotion) play_->finishAnimations();
    if (!logbook_.isTest() && !saveAt_) saveAt_ = services_.schedule.now() + saveDelay;
}

void Midend::tick() {
    Schedule& schedule = services_.schedule;
    if (play_->isAnimating()) {
        play_->advance(schedule.now());
        schedule.animate();
    }
    if (saveAt_ && schedule.now() >= *saveAt_) save();
    if (saveAt_) schedule.wakeAt(*saveAt_);
}

void Midend::save() {
    if (saveAt_) change({.unfinished = run().moves()});
}

}  // namespace clew
