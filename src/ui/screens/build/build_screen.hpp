#pragma once

#include <vector>

#include "game/build/builder.hpp"
#include "game/editor/drawing.hpp"
#include "ui/screens/build/build_map.hpp"
#include "ui/screens/level_screen.hpp"
#include "ui/screens/map_parts.hpp"

namespace clew {

/// Shows a builder, and sends it the player's actions.
class BuildScreen : public LevelScreen {
public:
    BuildScreen(Context& context, LevelSource source, PuzzlePtr puzzle, PlayMode mode);

    void compose(Ui& ui) override;
    void tick() override;
    const Logbook& logbook() const override { return builder_.logbook(); }
    const PuzzlePtr& puzzle() const override { return builder_.puzzle(); }
    std::vector<Button> restartButtons(Ui& ui, const Callback& before) override;
    void openLab() override;

    const Builder& builder() const { return builder_; }

private:
    void offerCommands(Ui& ui);
    void composeSide(Ui& ui, Rect rect);
    void drawStatus(Canvas& canvas, Rect row) const;
    void moveCursor(const Ui& ui, Direction direction);
    bool onPointer(const Pointer& pointer);
    void toggle(Cell cell);
    void lift(Cell cell);
    void askForNudge();
    void tell(Builder::News news);

    Builder builder_;
    BuildMap map_;
    MapDrag drag_;
    Finger finger_;
    Cell cursor_;
    /// Where the cursor can go: the smallest area that holds every tile but walls.
    Area inside_;
};

}  // namespace clew
