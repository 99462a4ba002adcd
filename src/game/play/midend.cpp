#include "game/play/midend.hpp"

namespace clew {
namespace {

/// Steps made within this time share one write to the disk.
constexpr Duration saveDelay{250};

Task<std::unique_ptr<Play>> resumingUnfinished(PuzzlePtr puzzle, std::string moves) {
    auto play = co_await Play::resuming(puzzle, moves);
    // No run that the game saves as unfinished reaches an exit, but a save can be edited.
    if (play->run().finished()) play = std::make_unique<Play>(puzzle);
    co_return play;
}

bool owesHint(std::string_view moves) {
    return !moves.empty() && moves.back() != static_cast<char>(Action::Hint);
}

std::string withHintPaid(std::string moves) {
    return owesHint(moves) ? moves + static_cast<char>(Action::Hint) : moves;
}

Midend::News newsOf(const Stride& stride) {
    if (stride.kind == Stride::Kind::WindsBack) return Midend::News::WoundBack;
    if (stride.move.pickedUp() != 0) return Midend::News::TookKey;
    return stride.move.tookPortal() ? Midend::News::TookPortal : Midend::News::Stepped;
}

}  // namespace

void Midend::open(Services services, LevelSource source, const PuzzlePtr& puzzle, Mode mode,
                  std::function<void(std::unique_ptr<Midend>)> then) {
    const std::string moves = mode == Mode::Recorded ? services.saves.record(puzzle->id).unfinished : "";
    services.waiting.on(
        "Picking up your thread…", resumingUnfinished(puzzle, moves),
        [services, source = std::move(source), mode, then = std::move(then)](std::unique_ptr<Play> play) {
            then(std::make_unique<Midend>(services, source, std::move(play), mode));
        });
}

Midend::Midend(Services services, LevelSource source, std::unique_ptr<Play> play, Mode mode)
    : services_(services),
      source_(std::move(source)),
      play_(std::move(play)),
      mode_(mode),
      saved_(run().moves()) {
    readRecord();
    if (mode_ == Mode::Recorded) services_.saves.keep(source_.asRecent(play_->board().level()));
}

void Midend::walk(std::span<const Action> actions) {
    const auto stride = play_->walk(actions, services_.schedule.now());
    if (!stride) return tell_(News::Bumped);
    changed();
    run().finished() ? finish() : tell_(newsOf(*stride));
}

void Midend::ask(Action kind) {
    const auto& shown = play_->hint();
    if (!shown || shown->kind() != Action::Hint) return search(kind, [] {});
    // A nudge would show only a part of what is on the map already.
    if (kind == Action::Hint) play_->hideHint();
}

void Midend::search(Action kind, std::function<void()> then) {
    const auto searching = [](PuzzlePtr puzzle, std::vector<Position> thread) -> Task<Hint> {
        co_return co_await Hint::searching(puzzle->board, thread);
    };
    services_.waiting.on(
        "Searching…", searching(play_->puzzle(), {run().thread().begin(), run().thread().end()}),
        [this, kind, then = std::move(then)](Hint hint) {
            play_->showHint(kind, std::make_shared<const Hint>(std::move(hint)), services_.schedule.now());
            changed();
            tell_(News::Hinted);
            then();
        });
}

void Midend::restart() {
    if (run().moves().empty()) return;
    const std::string ended = run().finished() ? "" : run().moves();
    adopt(std::make_unique<Play>(play_->puzzle()));
    setAside(keptAside(setAside_, ended));
    if (isWorthKeeping(ended)) tell_(News::SetAside);
}

void Midend::bringBack() {
    if (!canBringBack()) return;
    resume(play_->puzzle(), setAside_, [this, swapped = run().moves()] {
        setAside(swapped);
        tell_(News::BroughtBack);
    });
}

void Midend::switchTo(const PuzzlePtr& puzzle) {
    save();
    resume(puzzle, services_.saves.record(puzzle->id).unfinished, [this] {
        saved_ = run().moves();
        readRecord();
    });
}

void Midend::catchUp() {
    if (mode_ == Mode::Test || run().finished()) return;
    save();
    readRecord();
    const std::string moves = services_.saves.record(id()).unfinished;
    if (moves.empty() || moves == saved_) return;
    resume(play_->puzzle(), moves, [this] {
        saved_ = run().moves();
        tell_(News::PlayedElsewhere);
    });
}

void Midend::resume(const PuzzlePtr& puzzle, std::string moves, std::function<void()> then) {
    services_.waiting.on("Picking up your thread…", resumingUnfinished(puzzle, std::move(moves)),
                         [this, then = std::move(then)](std::unique_ptr<Play> play) {
                             adopt(std::move(play));
                             then();
                         });
}

void Midend::adopt(std::unique_ptr<Play> play) {
    play_ = std::move(play);
    ++playNumber_;
    services_.schedule.redraw();
}

/// Saves at once, together with the run that takes its place.
void Midend::setAside(std::string moves) {
    setAside_ = std::move(moves);
    if (mode_ == Mode::Test) return;
    saveAt_.reset();
    services_.saves.change(id(), {.unfinished = run().moves(),
                                  .replaces = std::exchange(saved_, run().moves()),
                                  .setAside = setAside_});
}

void Midend::readRecord() {
    if (mode_ == Mode::Test) return;
    Record record = services_.saves.record(id());
    best_ = std::move(record.best);
    setAside_ = std::move(record.setAside);
}

void Midend::finish() {
    setAside_.clear();
    if (mode_ == Mode::Recorded) {
        Saves& saves = services_.saves;
        const BestRun result{run().moves(), run().score(), run().stars(play_->puzzle()->par)};
        const auto before = saves.record(id()).best;
        isNewBest_ = before && result.beats(*before);
        saveAt_.reset();
        saves.change(id(), {.finished = result, .replaces = std::exchange(saved_, ""), .setAside = ""});
        readRecord();
        if (const auto file = nextFile())
            saves.keep({.title = source_.pack->caption(*file), .file = *file, .pack = source_.pack->folder});
        if (const auto recipe = nextRecipe()) saves.keep(*recipe);
    }
    tell_(News::Finished);
}

void Midend::changed() {
    if (services_.saves.settings().reducedMotion) play_->finishAnimations();
    if (mode_ == Mode::Recorded && !saveAt_) saveAt_ = services_.schedule.now() + saveDelay;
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
    if (!std::exchange(saveAt_, std::nullopt)) return;
    services_.saves.change(id(),
                           {.unfinished = run().moves(), .replaces = std::exchange(saved_, run().moves())});
}

bool Midend::owesForSolution() const {
    return mode_ == Mode::Recorded && !run().finished() && owesHint(run().moves());
}

void Midend::payForSolution(std::function<void()> then) {
    // Or a restart, a look at the lab and taking the restart back would be a free hint.
    if (mode_ == Mode::Recorded && owesHint(setAside_)) setAside(withHintPaid(setAside_));
    owesForSolution() ? search(Action::Hint, std::move(then)) : then();
}

bool Midend::owesForSolution(const Saves& saves, const std::string& levelId) {
    return owesHint(saves.record(levelId).unfinished);
}

void Midend::payForSolution(Saves& saves, const std::string& levelId) {
    const Record record = saves.record(levelId);
    if (!owesHint(record.unfinished) && !owesHint(record.setAside)) return;
    saves.change(levelId, {.unfinished = withHintPaid(record.unfinished),
                           .replaces = record.unfinished,
                           .setAside = withHintPaid(record.setAside)});
}

std::optional<std::filesystem::path> Midend::nextFile() const {
    return source_.pack ? source_.pack->after(source_.file) : std::nullopt;
}

std::optional<Recipe> Midend::nextRecipe() const {
    std::optional<Recipe> recipe = source_.recipe;
    if (recipe) ++recipe->seed;
    return recipe;
}

}  // namespace clew
