#pragma once

#include "game/play/midend.hpp"
#include "ui/screens/level_screen.hpp"
#include "ui/screens/map_parts.hpp"
#include "ui/screens/play/map_pointer.hpp"
#include "ui/screens/play/play_map.hpp"

namespace clew {

/// Shows a midend, and sends it the player's actions.
class PlayScreen : public LevelScreen {
public:
    PlayScreen(Context& context, std::unique_ptr<Midend> midend);

    void compose(Ui& ui) override;
    void tick() override;
    void save() override { midend_->save(); }
    const Logbook& logbook() const override { return midend_->logbook(); }
    const PuzzlePtr& puzzle() const override { return play().puzzle(); }
    std::vector<Button> restartButtons(Ui& ui, const Callback& before) override;
    void openLab() override;

    Midend& midend() const { return *midend_; }
    const Play& play() const { return midend_->play(); }

    /// `before` runs once the player has agreed.
    void askToStartBlind(const Callback& before);

private:
    void offerCommands(Ui& ui);
    void composeFooter(Ui& ui, Rect& page) const;
    void composeStatus(Ui& ui, Rect row) const;
    void walk(const Ui& ui, Action action);
    bool onPointer(const Ui& ui, const Pointer& pointer);
    bool onTouch(const Pointer& pointer);
    void walkToPointer(Cell cell);
    void playWatchedRun();
    void tell(Midend::News news);
    void toggleForecast();
    void introduceRival();

    std::unique_ptr<Midend> midend_;
    PlayMap map_;
    /// Which of the midend's plays the map shows.
    unsigned shownPlay_ = 0;
    MapPointer pointer_;
    Finger finger_;
    /// When the next step of a run that is being watched is due.
    Time nextWatched_;
    /// The score up to which the rival introduces itself.
    std::optional<std::size_t> introducesUntil_;

    /// A held key that has run into a wall bumps only once.
    bool isRepeat_ = false;
};

}  // namespace clew
