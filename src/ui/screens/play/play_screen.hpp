#pragma once

#include "game/play/walk_session.hpp"
#include "ui/screens/level/level_screen.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/screens/play/map_pointer.hpp"
#include "ui/screens/play/play_map.hpp"
#include "ui/screens/play/play_voice.hpp"

namespace clew {

/// Shows a walk session, and sends it the player's actions.
class PlayScreen : public LevelScreen {
public:
    static void open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, PlayMode mode);
    PlayScreen(Context& context, std::unique_ptr<WalkSession> session);

    void compose(Ui& ui) override;
    void tick() override;
    std::vector<Button> restartButtons(Ui& ui, const Callback& before) override;
    void openLab() override;

    WalkSession& session() const { return *session_; }
    const Play& play() const { return session_->play(); }

    /// The map alone, where it was in play. `page` is for one that was never shown.
    void drawWinningMap(Canvas& canvas, Rect page);

    /// `before` runs once the player has agreed.
    void askToStartBlind(const Callback& before);

private:
    void offerCommands(Ui& ui);
    void composeFooter(Ui& ui, Rect& page) const;
    void composeStatus(Ui& ui, Rect row) const;
    std::optional<Direction> barredWay() const;
    void walk(const Ui& ui, Action action);
    bool onPointer(const Ui& ui, const Pointer& pointer);
    bool onTouch(const Pointer& pointer);
    void walkToPointer(Cell cell);
    void playWatchedRun();
    void tell(Session::News news) override;
    void onFinished() override;
    void onReloaded(const PuzzlePtr& puzzle) override { session_->switchTo(puzzle); }
    void toggleForecast();
    void takeBack(const Ui& ui);

    std::unique_ptr<WalkSession> session_;
    PlayMap map_;
    PlayVoice voice_;
    std::optional<Rect> mapRect_;
    /// Which of the session's plays the map shows.
    unsigned shownPlay_ = 0;
    MapPointer pointer_;
    Finger finger_;
    /// When the next step of a run that is being watched is due.
    Time nextWatched_;
    /// The player has gone wrong on this level, and so is offered the ways to mend that.
    bool hasStrayed_ = false;
    /// Whether the key that is held began by winding back.
    bool windsBack_ = false;
};

}  // namespace clew
