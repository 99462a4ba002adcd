#pragma once

#include <vector>

#include "game/build/build_session.hpp"
#include "game/editor/drawing.hpp"
#include "ui/screens/build/build_map.hpp"
#include "ui/screens/level/level_screen.hpp"
#include "ui/screens/map/map_parts.hpp"

namespace clew {

/// Shows a build session, and sends it the player's actions.
class BuildScreen : public LevelScreen {
public:
    static void open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, PlayMode mode);
    BuildScreen(Context& context, std::unique_ptr<BuildSession> session);

    void compose(Ui& ui) override;
    std::vector<Button> restartButtons(Ui& ui, const Callback& before) override;
    void openLab() override;

    const BuildSession& session() const { return *session_; }

private:
    void offerCommands(Ui& ui);
    void composeSide(Ui& ui, Rect rect);
    void drawStatus(Canvas& canvas, Rect row) const;
    /// For a screen reader: the tile under the cursor, and the solver's way.
    void tellOfMap(Canvas& canvas) const;
    void moveCursor(const Ui& ui, Direction direction);
    bool onPointer(const Pointer& pointer);
    void toggle(Cell cell);
    void lift(Cell cell);

    void onFinished() override;
    void onReloaded(const PuzzlePtr& puzzle) override;

    std::unique_ptr<BuildSession> session_;
    BuildMap map_;
    MapDrag drag_;
    Finger finger_;
    Cell cursor_;
    /// Where the cursor can go: the smallest area that holds every tile but walls.
    Area inside_;
};

}  // namespace clew
