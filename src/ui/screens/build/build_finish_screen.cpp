#include "ui/screens/build/build_finish_screen.hpp"

#include <vector>

#include <fmt/format.h>

#include "game/play/verdict.hpp"
#include "notation/build_text.hpp"
#include "ui/screens/build/build_panels.hpp"
#include "ui/screens/level/finish_card.hpp"
#include "ui/shell/context.hpp"

namespace clew {

BuildFinishScreen::BuildFinishScreen(Context& context, const BuildSession& session)
    : Screen(context, Role::Activity), session_(session) {}

std::string BuildFinishScreen::title() const {
    return fmt::format("Finished {}", session_.keeper().source().title(session_.board().header()));
}

void BuildFinishScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect page = drawBuildBar(canvas, session_);

    std::vector<Button> buttons =
        nextButtons(context(), session_.keeper(), session_.board(), writeBuild(session_.walls()));
    // While there is a star to gain, Enter leads back to the walls.
    const bool isWatched = session_.keeper().isWatched();
    const bool canGain = session_.stars() < 3 && !isWatched;
    if (canGain) buttons[0].kind = Button::Kind::Plain;
    if (!isWatched)
        buttons.insert(canGain ? buttons.begin() : buttons.end(),
                       {"build-on", "Keep building", [this] { goBack(); },
                        canGain ? Button::Kind::Primary : Button::Kind::Plain});
    buttons.push_back({"leave", "Leave", [this] { context().shell.closeActivities(); }});
    finishCard(ui, page, session_.keeper(), {session_.stars(), verdict(session_), advice(session_)}, buttons);
    map_.draw(canvas, page, session_, std::nullopt);
}

}  // namespace clew
