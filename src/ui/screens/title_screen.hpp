#pragma once

#include "game/view/overlay.hpp"
#include "maze/board.hpp"
#include "ui/draw/map_view.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Shell& shell) : Screen(shell, Role::Menu) {}

    std::string title() const override { return {}; }
    void compose(Ui& ui) override;
    void tick() override;

private:
    /// A maze with a thread through it, made when it is first shown.
    struct Picture {
        Board board;
        Overlay overlay;
        Position ball;
    };

    Button playButton();
    void drawPicture(Canvas& canvas, Rect rect);

    std::optional<Picture> picture_;
    MapView map_;
    bool lookedForDraft_ = false;
};

}  // namespace clew
