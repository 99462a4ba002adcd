#include "game/session/record_keeper.hpp"

#include <utility>

namespace clew {

RecordKeeper::RecordKeeper(Saves& saves, LevelSource source, PlayMode mode, const Puzzle& puzzle)
    : saves_(&saves), source_(std::move(source)), mode_(mode) {
    turnTo(puzzle);
    if (source_.day >= source_.opened.earliestDate() && !record_.begunOnTheDay)
        change({.begunOnTheDay = true});
}

void RecordKeeper::turnTo(const Puzzle& puzzle) {
    id_ = puzzle.id;
    if (!isTest()) saves_->keep(source_.asRecent(puzzle.board.level(), id_));
    reread();
}

void RecordKeeper::reread() {
    if (!isTest()) record_ = saves_->record(id_);
}

void RecordKeeper::change(RecordChange change) {
    if (change.unfinished) change.replaces = std::exchange(known_, *change.unfinished);
    UnwrittenRecord own;
    own.add(change);
    record_ = own.appliedTo(std::move(record_));
    if (!isTest()) saves_->change(id_, std::move(change));
}

void RecordKeeper::finish(BestRun run, RecordChange change, bool wasBlind) {
    reread();
    if (!isTest()) {
        run.aided = record_.answerShown;
        if (wasBlind) change.blind = run;
        isNewBest_ = record_.best && run.beats(*record_.best);
        hasJustMastered_ = run.stars == 3 && (!record_.best || record_.best->stars < 3);
        noteTry(run.stars, run.score, true);
        change.finished = std::move(run);
        if (const auto recipe = source_.nextRecipe()) saves_->keep(*recipe);
    }
    this->change(std::move(change));
}

void RecordKeeper::noteTry(int stars, std::size_t score, bool finishes) {
    if (source_.day)
        saves_->keep(*source_.day, {{stars, score, record_.answerShown, source_.opened.utc},
                                    finishes ? stars : 0,
                                    finishes && record_.begunOnTheDay,
                                    record_.answerShown});
}

}  // namespace clew
