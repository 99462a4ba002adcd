#pragma once

#include <functional>
#include <memory>

#include "game/level_source.hpp"
#include "game/play/play.hpp"
#include "game/workers.hpp"

namespace clew {

/// Owns the playing of one level: resuming, saving, restarting and taking that back, finishing and records.
/// A screen shows it and sends it actions.
class Midend {
public:
    /// A test run, from the editor, is not saved and sets no records.
    enum class Mode { Recorded, Test };
    struct Services {
        Saves& saves;
        Waiting& waiting;
        Schedule& schedule;
    };
    /// What a screen may want to sound or say.
    enum class News {
        Bumped,
        Stepped,
        WoundBack,
        TookKey,
        TookPortal,
        Hinted,
        Finished,
        SetAside,
        BroughtBack,
        PlayedElsewhere
    };

    /// Opens a level where its unfinished run left off, while the user waits.
    static void open(Services services, LevelSource source, const PuzzlePtr& puzzle, Mode mode,
                     std::function<void(std::unique_ptr<Midend>)> then);
    Midend(Services services, LevelSource source, std::unique_ptr<Play> play, Mode mode);
    ~Midend() { save(); }
    Midend(const Midend&) = delete;
    Midend& operator=(const Midend&) = delete;

    void onNews(std::function<void(News)> listener) { tell_ = std::move(listener); }

    void walk(std::span<const Action> actions);
    /// Shows a hint or a nudge. Asking for the hint that is showing hides it.
    void ask(Action kind);
    /// Sets the run aside, and starts afresh.
    void restart();
    /// Swaps the run with the one that was set aside.
    void bringBack();
    bool canBringBack() const { return !setAside_.empty(); }
    /// Goes over to a new version of the level, with the run that is saved for it.
    void switchTo(const PuzzlePtr& puzzle);
    /// Takes up the level's saved run, if it was played on elsewhere.
    void catchUp();
    void tick();
    /// Saves now what would be saved in a moment.
    void save();

    // The lab and the editor give a level's solution away, so a run under way is charged a hint first.
    bool owesForSolution() const;
    void payForSolution(std::function<void()> then);
    /// The same two for a level that is not open.
    static bool owesForSolution(const Saves& saves, const std::string& levelId);
    static void payForSolution(Saves& saves, const std::string& levelId);

    const Play& play() const { return *play_; }
    /// Changes whenever `play` is another one.
    unsigned playNumber() const { return playNumber_; }
    LevelSource& source() { return source_; }
    const LevelSource& source() const { return source_; }
    Mode mode() const { return mode_; }
    const std::optional<BestRun>& best() const { return best_; }
    /// The run that has just finished beat an earlier one.
    bool isNewBest() const { return isNewBest_; }
    /// What follows this level: the pack's next file, or the next endless maze.
    std::optional<std::filesystem::path> nextFile() const;
    std::optional<Recipe> nextRecipe() const;

private:
    const std::string& id() const { return play_->puzzle()->id; }
    const Run& run() const { return play_->run(); }
    void search(Action kind, std::function<void()> then);
    void resume(const PuzzlePtr& puzzle, std::string moves, std::function<void()> then);
    void adopt(std::unique_ptr<Play> play);
    void setAside(std::string moves);
    void readRecord();
    void finish();
    void changed();

    Services services_;
    LevelSource source_;
    std::unique_ptr<Play> play_;
    Mode mode_;
    std::function<void(News)> tell_ = [](News) {};
    unsigned playNumber_ = 0;
    std::optional<BestRun> best_;
    bool isNewBest_ = false;
    std::string setAside_;
    /// The unfinished run as this object last read or saved it. Any other in the record was played elsewhere.
    std::string saved_;
    std::optional<Time> saveAt_;
};

}  // namespace clew
