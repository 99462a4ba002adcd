#include "ui/screens/build/build_finish_screen.hpp"

#include <vector>

#include <fmt/format.h>

#include "formats/build_text.hpp"
#include "game/play/verdict.hpp"
#include "ui/screens/build/build_panels.hpp"
#include "ui/screens/finish_card.hpp"
#include "ui/shell/context.hpp"

namespace clew {

BuildFinishScreen::BuildFinishScreen(Context& context, const Builder& builder)
    : Screen(context, Role::Activity), builder_(builder) {}

std::string BuildFinishScreen::title() const {
    return fmt::format("Finished {}", builder_.logbook().source().title(builder_.board().header()));
}

void BuildFinishScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect page = drawBuildBar(canvas, builder_);

    std::vector<Button> buttons =
        nextButtons(context(), builder_.logbook(), builder_.board(), writeBuild(builder_.walls()));
    // While there is a star to gain, Enter leads back to the walls.
    const bool isWatched = builder_.logbook().isWatched();
    const bool canGain = builder_.stars() < 3 && !isWatched;
    if (canGain) buttons[0].kind = Button::Kind::Plain;
    if (!isWatched)
        buttons.insert(canGain ? buttons.begin() : buttons.end(),
                       {"build-on", "Keep building", [this] { goBack(); },
                        canGain ? Button::Kind::Primary : Button::Kind::Plain});
    buttons.push_back({"leave", "Leave", [this] { context().shell.closeActivities(); }});
    finishCard(ui, page, builder_.logbook(), {builder_.stars(), verdict(builder_), advice(builder_)},
               buttons);
    map_.draw(canvas, page, builder_, std::nullopt);
}

}  // namespace clew
