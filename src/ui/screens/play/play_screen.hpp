#pragma once

#include "game/play/play.hpp"
#include "ui/screens/live_reload.hpp"
#include "ui/screens/play/play_map.hpp"

namespace clew {

class PlayScreen : public Screen {
public:
    /// A test run, from the editor, sets no records.
    enum class Mode { Recorded, Test };

    /// Opens a level where its unfinished run left off.
    static void open(Shell& shell, const LevelSource& source, const PuzzlePtr& puzzle, Mode mode);

    PlayScreen(Shell& shell, LevelSource source, std::unique_ptr<Play> play, Mode mode);

    std::string title() const override { return source_.title(play_->board().header()); }
    void compose(Ui& ui) override;
    bool onPress(const Press& press) override;
    void goBack() override;
    void tick() override;
    void onShown() override;
    void save() override;
    bool walks() const override { return true; }

    const Play& play() const { return *play_; }
    const LevelSource& source() const { return source_; }
    Mode mode() const { return mode_; }
    const std::optional<BestRun>& best() const { return best_; }

    void restart();
    void openLab();
    void openEditor();

private:
    void use(Control control, const Press& press);
    void walk(std::span<const Action> actions, bool quietIfBlocked = false);
    void click(Point point);
    void ask(Action kind);
    void finish();
    void reload(const PuzzlePtr& puzzle);
    void switchTo(std::unique_ptr<Play> play);
    void catchUpWithRecord();
    void changed();
    void composeFooter(Ui& ui, Rect row);

    LevelSource source_;
    std::unique_ptr<Play> play_;
    Mode mode_;
    std::optional<BestRun> best_;
    PlayMap map_;
    LiveReload liveReload_;
    std::optional<Time> saveAt_;
    /// The run that a restart ended, for as long as the restart can be undone.
    std::unique_ptr<Play> restarted_;
    /// While this screen was covered, another may have charged its run for a hint or played on in it.
    bool mayBeStale_ = false;
};

}  // namespace clew
