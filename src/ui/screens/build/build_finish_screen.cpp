#include "ui/screens/build/build_finish_screen.hpp"

#include <vector>

#include <fmt/format.h>

#include "game/play/verdict.hpp"
#include "notation/build_text.hpp"
#include "ui/screens/build/build_panels.hpp"
#include "ui/shell/context.hpp"
#include "ui/shell/more_menu.hpp"

namespace clew {

BuildFinishScreen::BuildFinishScreen(Context& context, const BuildSession& session)
    : Screen(context, Role::Activity), session_(session) {}

std::string BuildFinishScreen::title() const {
    return fmt::format("Finished {}", session_.keeper().source().title(session_.board().header()));
}

void BuildFinishScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    LevelLayout layout = drawBuildBar(canvas, session_);

    std::vector<Button> buttons = nextButtons(context(), session_.keeper());
    // While there is a star to gain, Enter leads back to the walls.
    const bool isWatched = session_.keeper().isWatched();
    const bool canGain = session_.stars() < 3 && !isWatched;
    const std::size_t inSight = buttons.size() + (canGain ? 1 : 0);
    if (canGain) buttons[0].kind = Button::Kind::Plain;
    if (!isWatched)
        buttons.insert(canGain ? buttons.begin() : buttons.end(),
                       {"build-on", "Keep building", [this] { goBack(); },
                        canGain ? Button::Kind::Primary : Button::Kind::Plain});
    addShareRun(context(), session_.keeper(), session_.board(), writeBuild(session_.walls()), buttons);
    buttons.push_back({"leave", "Leave", [this] { context().shell.closeActivities(); }});
    finishCard(ui, layout, session_.keeper(), {verdict(session_), advice(session_)}, landing_,
               withMore(context(), std::move(buttons), inSight));
    map_.draw(canvas, layout.page, session_, std::nullopt);
}

}  // namespace clew
