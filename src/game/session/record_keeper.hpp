#pragma once

#include <string>

#include "game/library/level_source.hpp"
#include "game/session/puzzle.hpp"
#include "game/storage/saves.hpp"

namespace clew {

/// A test, from the editor, is not saved and sets no records.
enum class PlayMode { Recorded, Test };

/// The record of the level in play, whether it is walked or built on.
class RecordKeeper {
public:
    RecordKeeper(Saves& saves, LevelSource source, PlayMode mode, const Puzzle& puzzle);

    /// Goes over to a version of the level, and makes it the one that was played last.
    void turnTo(const Puzzle& puzzle);
    /// Takes in what another copy of the game has written.
    void reread();
    void change(RecordChange change);
    /// Enters a finished run with the rest of the change.
    void finish(BestRun run, RecordChange change = {}, bool wasBlind = false);

    /// Enters a try at a daily puzzle in the diary. `finish` does so too.
    void noteTry(int stars, std::size_t score, bool finishes);

    const Record& record() const { return record_; }
    /// The unfinished run as it was last taken up or saved here. Any other in the record was played
    /// elsewhere.
    const std::string& known() const { return known_; }
    void takeUp(std::string run) { known_ = std::move(run); }
    /// Stars that are won now are won with help.
    bool isAided() const { return record_.answerShown; }
    /// The run that has just finished beat an earlier one.
    bool isNewBest() const { return isNewBest_; }
    /// It earned the level's third star.
    bool hasJustMastered() const { return hasJustMastered_; }
    LevelSource& source() { return source_; }
    const LevelSource& source() const { return source_; }
    bool isTest() const { return mode_ == PlayMode::Test; }
    /// The run is somebody else's, from a link.
    bool isWatched() const { return !source_.runToWatch.empty(); }

private:
    Saves* saves_;
    LevelSource source_;
    PlayMode mode_;
    std::string id_;
    /// In a test, only ever in memory.
    Record record_;
    std::string known_;
    bool isNewBest_ = false;
    bool hasJustMastered_ = false;
};

}  // namespace clew
