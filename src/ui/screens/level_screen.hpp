#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/logbook.hpp"
#include "ui/draw/camera.hpp"
#include "ui/screens/live_reload.hpp"
#include "ui/shell/screen.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// What walking a level and building on one have in common: the ways to other screens, and live reload.
class LevelScreen : public Screen {
public:
    /// Opens the screen for the puzzle's kind.
    static void open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, PlayMode mode);

    std::string title() const override { return logbook().source().title(puzzle()->board.header()); }
    std::string scenery() const override { return logbook().source().scenery(); }
    void goBack() override;
    void onShown() override { mayBeStale_ = true; }
    void onFocusGained() override { mayBeStale_ = true; }
    bool walks() const override { return true; }

    virtual const Logbook& logbook() const = 0;
    virtual const PuzzlePtr& puzzle() const = 0;
    /// What the pause menu has for starting again. `before` closes the menu.
    virtual std::vector<Button> restartButtons(Ui& ui, const Callback& before) = 0;
    virtual void openLab() = 0;
    void openEditor();
    /// Empty for a level that can be read in only one way.
    Callback rereading();

protected:
    LevelScreen(Context& context, const LevelSource& source);

    /// On a chapter's first level, draws its opening line across the top of `page`.
    void drawOpening(Canvas& canvas, Rect& page) const;
    /// A run that is watched takes no moves: any opens the level for the viewer's own. Returns whether it
    /// did.
    bool takesTurn();
    /// What the bar calls Esc, where that is not the menu.
    std::string_view menuLabel() const;
    void offerCommonCommands(Ui& ui, Camera& camera);
    /// Calls `show`, which gives the level's answer away, once the player has agreed.
    void afterAsking(const Callback& show);
    /// Whether the user has been away since the last call, and may have played the level elsewhere.
    bool takeStale() { return std::exchange(mayBeStale_, false); }

    LiveReload liveReload_;

private:
    bool mayBeStale_ = false;
};

}  // namespace clew
