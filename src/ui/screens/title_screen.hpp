#pragma once

#include "game/view/overlay.hpp"
#include "maze/board.hpp"
#include "ui/draw/map_view.hpp"
#include "ui/screens/editor/draft_offer.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Context& context) : Screen(context, Role::Menu) {}

    std::string title() const override { return {}; }
    void compose(Ui& ui) override;
    void tick() override { draftOffer_.tick(context()); }

private:
    /// A maze with a thread through it, made when it is first shown.
    struct Illustration {
        Board board;
        Overlay overlay;
        Position ball;
    };

    Button playButton();
    void drawIllustration(Canvas& canvas, Rect rect);

    std::optional<Illustration> illustration_;
    MapView map_;
    DraftOffer draftOffer_;
};

}  // namespace clew
