#include "ui/screens/play/pause_screen.hpp"

#include "ui/platform/bindings.hpp"
#include "ui/screens/dialog.hpp"
#include "ui/screens/help_screen.hpp"
#include "ui/screens/settings_screen.hpp"

namespace clew {

void PauseScreen::compose(Ui& ui) {
    const auto inPlay = [this](std::string label, Control control, const Callback& action) {
        const auto closeAndAct = [this, action] {
            shell().close();
            action();
        };
        return Button{.label = std::move(label),
                      .action = closeAndAct,
                      .detail = labelOf(control, shell().settings().keys, false)};
    };
    const std::array buttons{
        Button{"Resume", [this] { goBack(); }, Button::Kind::Primary, "Esc"},
        inPlay("Restart", Control::Restart, [this] { paused_.restart(); }),
        inPlay("Solver lab", Control::Lab, [this] { paused_.openLab(); }),
        inPlay("Edit this level", Control::Edit, [this] { paused_.openEditor(); }),
        Button{.label = "How to play", .action = [this] { shell().open<HelpScreen>(); }, .detail = " "},
        Button{.label = "Settings", .action = [this] { shell().open<SettingsScreen>(); }, .detail = " "},
        Button{.label = "Leave level",
               .action = [this] { shell().closeActivities(); },
               .detail = "Your run is kept"},
        Button{.label = "Quit", .action = [this] { shell().askToQuit(); }, .detail = "Ctrl+Q"}};
    Rect column = popupFrame(ui.canvas(), title(), 300, 48 * buttons.size() - 8);
    buttonColumn(ui, column, buttons, 40);
}

}  // namespace clew
