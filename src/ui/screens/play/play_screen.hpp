#pragma once

#include "game/play/midend.hpp"
#include "ui/screens/live_reload.hpp"
#include "ui/screens/play/map_pointer.hpp"
#include "ui/screens/play/play_map.hpp"

namespace clew {

/// Shows a midend, and sends it the player's actions.
class PlayScreen : public Screen {
public:
    static void open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, Midend::Mode mode);
    PlayScreen(Context& context, std::unique_ptr<Midend> midend);

    std::string title() const override { return midend_->source().title(play().board().header()); }
    void compose(Ui& ui) override;
    void goBack() override;
    void tick() override;
    void onShown() override { mayBeStale_ = true; }
    void onFocusGained() override { mayBeStale_ = true; }
    void save() override { midend_->save(); }
    bool walks() const override { return true; }

    Midend& midend() const { return *midend_; }
    const Play& play() const { return midend_->play(); }
    void openLab();
    void openEditor();
    /// `before` runs once the player has agreed.
    void askToStartBlind(const Callback& before);

private:
    void offerCommands(Ui& ui);
    void composeFooter(Ui& ui, Rect row) const;
    void composeStatus(Ui& ui, Rect row) const;
    void walk(const Ui& ui, Action action);
    bool onPointer(const Ui& ui, const Pointer& pointer);
    void tell(Midend::News news);
    void afterAsking(const Callback& show);
    void introduceRival();

    std::unique_ptr<Midend> midend_;
    PlayMap map_;
    /// Which of the midend's plays the map shows.
    unsigned shownPlay_ = 0;
    MapPointer pointer_;
    /// The score up to which the rival introduces itself.
    std::optional<std::size_t> introducesUntil_;
    LiveReload liveReload_;
    /// While the user was away, the level may have been played elsewhere.
    bool mayBeStale_ = false;
    /// A held key that has run into a wall bumps only once.
    bool isRepeat_ = false;
};

}  // namespace clew
