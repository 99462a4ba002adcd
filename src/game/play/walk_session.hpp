#pragma once

#include <functional>
#include <memory>

#include "game/play/play.hpp"
#include "game/session/session.hpp"

namespace clew {

/// A level that is walked: moves, hints, undo and restarts.
class WalkSession final : public Session {
public:
    /// Opens a level where its unfinished run left off, while the user waits.
    static void open(Services services, LevelSource source, const PuzzlePtr& puzzle, PlayMode mode,
                     std::function<void(std::unique_ptr<WalkSession>)> then);
    WalkSession(Services services, LevelSource source, std::unique_ptr<Play> play, PlayMode mode);
    ~WalkSession() override { save(); }

    void walk(std::span<const Action> actions);
    /// Undoes, or winds back where the play says so.
    void goBack();
    void hint();
    /// Skips the search of a hint that is showing, or else hides it. Without one, asks for one.
    void toggleHint();
    void nudge();
    /// Sets the run aside, and starts afresh. What was seen in the dark stays on the map.
    void restart();
    /// The same, with the map dark again.
    void restartBlind();
    /// Starts a lit level again with the finished run's beginning, up to this place in its string.
    void retryFrom(std::size_t prefix);
    /// The step that was retried, while the player stands just before it.
    std::optional<Action> slipAhead() const;
    /// Swaps the run with the one that was set aside.
    void bringBack();
    bool canBringBack() const { return !record().setAside.empty(); }
    /// Goes over to a new version of the level, with the run that is saved for it.
    void switchTo(const PuzzlePtr& puzzle);

    void tick() override;
    std::size_t depth() const override { return run().thread().size(); }
    std::optional<std::size_t> searchDepth() const override {
        return play_->isSearching() ? std::optional(play_->hint()->depth()) : std::nullopt;
    }
    void save() override;

    const Play& play() const { return *play_; }
    /// Changes whenever `play` is another one.
    unsigned playNumber() const { return playNumber_; }
    const PuzzlePtr& puzzle() const override { return play_->puzzle(); }
    bool isDark() const { return play_->board().header().light.has_value(); }

private:
    const Run& run() const { return play_->run(); }
    void takeUpSavedRun() override;
    void gaveHelp();
    /// An empty `seen` wipes the map.
    void startAfresh(const std::string& seen);
    void resume(const PuzzlePtr& puzzle, std::string moves, std::string seen, std::function<void()> then);
    void adopt(std::unique_ptr<Play> play);
    void change(RecordChange change);

    void finish();
    void changed();

    std::unique_ptr<Play> play_;
    unsigned playNumber_ = 0;

    /// Worked out for the first nudge.
    std::optional<Distances> distances_;
    /// The run that a retry began with, and then the step that came next.
    std::string retried_;

    std::optional<Time> saveAt_;
};

}  // namespace clew
