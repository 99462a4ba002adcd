#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/session/record_keeper.hpp"
#include "ui/draw/camera.hpp"
#include "ui/screens/opening/live_reload.hpp"
#include "ui/shell/screen.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// What walking a level and building on one have in common: the ways to other screens, and live reload.
class LevelScreen : public Screen {
public:
    /// Opens the screen for the puzzle's kind.
    static void open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, PlayMode mode);

    std::string title() const override { return keeper().source().title(puzzle()->board.header()); }
    std::string scenery() const override { return keeper().source().scenery(); }
    std::optional<std::string_view> address() const override { return address_; }
    void goBack() override;
    void leave() override { Screen::goBack(); }
    void tick() override;
    void save() override { session_->save(); }
    void onShown() override { mayBeStale_ = true; }
    void onFocusGained() override { mayBeStale_ = true; }
    bool walks() const override { return true; }

    const RecordKeeper& keeper() const { return session_->keeper(); }
    const PuzzlePtr& puzzle() const { return session_->puzzle(); }
    /// What the pause menu has for starting again. `before` closes the menu.
    virtual std::vector<Button> restartButtons(Ui& ui, const Callback& before) = 0;
    virtual void openLab() = 0;
    void openEditor();
    /// Empty for a level that can be read in only one way.
    Callback rereading();

protected:
    LevelScreen(Context& context, Session& session);

    virtual void onFinished() = 0;
    /// The level's file has a new version, of the same kind.
    virtual void onReloaded(const PuzzlePtr& puzzle);
    /// Sounds it or says it.
    virtual void tell(Session::News news);

    /// On a chapter's first level, but for the campaign's very first, draws its opening line across the top
    /// of `page`.
    void drawOpening(Canvas& canvas, Rect& page) const;
    /// A run that is watched takes no moves: any opens the level for the viewer's own. Returns whether it
    /// did.
    bool takesTurn();
    /// What the bar calls Esc, where that is not the menu.
    std::string_view menuLabel() const;
    void offerCommonCommands(Ui& ui, Camera& camera);
    /// Where the level is in the campaign. Its beginning shows few controls.
    enum class Stage { FirstLevel, FirstChapter, Later, Elsewhere };
    Stage stage() const;

    LiveReload liveReload_;
    /// A held key that has run into a wall bumps only once.
    bool isRepeat_ = false;

private:
    /// The screen of its kind owns it.
    Session* session_;
    std::string address_;
    /// The user has been away, and may have played the level elsewhere.
    bool mayBeStale_ = false;
};

}  // namespace clew
