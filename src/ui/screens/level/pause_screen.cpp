#include "ui/screens/level/pause_screen.hpp"

#include "ui/screens/menus/help_screen.hpp"
#include "ui/screens/menus/settings_screen.hpp"
#include "ui/screens/transfer/not_saved.hpp"
#include "ui/screens/transfer/sharing.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {

void PauseScreen::compose(Ui& ui) {
    const auto inPlay = [&](Command command, const Callback& action) {
        return keyedButton(ui, command, [this, action] {
            context().shell.close();
            action();
        });
    };
    std::vector<Button> buttons{
        {"resume", "Resume", [this] { goBack(); }, Button::Kind::Primary, ui.keys().nameOf(Command::Back)},
        inPlay(Command::Lab, [this] { paused_.openLab(); }),
        inPlay(Command::Edit, [this] { paused_.openEditor(); }),
        inPlay(Command::Share,
               [this] { share(context(), paused_.keeper().source(), paused_.puzzle()->board.level()); }),
        {"help", "How to play",
         [this] { context().shell.open<HelpScreen>(HelpScreen::pageFor(paused_.puzzle()->board)); }},
        {"settings", "Settings", [this] { context().shell.open<SettingsScreen>(); }},
        {.id = "leave",
         .label = "Leave level",
         .action = [this] { context().shell.closeActivities(); },
         .detail = context().saves.writes().isBehind() ? "" : "Your run is kept"}};
    if (const Callback reread = paused_.rereading())
        buttons.insert(buttons.begin() + 3, inPlay(Command::Reread, reread));
    if (context().canQuit())
        buttons.push_back(keyedButton(ui, Command::Quit, [this] { askToQuit(context()); }));
    const std::vector<Button> restarts = paused_.restartButtons(ui, [this] { context().shell.close(); });
    buttons.insert(buttons.begin() + 1, restarts.begin(), restarts.end());
    if (ui.canvas().metrics().packsButtons) {
        for (Button& each : buttons) each.detail.clear();
        const std::size_t rows = (buttons.size() + 1) / 2;
        return buttonGrid(ui, popupFrame(ui.canvas(), title(), 420, 54 * static_cast<float>(rows) - 5),
                          buttons, 2);
    }
    // With a detail, a label keeps to the left.
    for (Button& each : buttons) each.detail.resize(std::max<std::size_t>(each.detail.size(), 1), ' ');
    const float height = buttons.size() > 10 ? 30 : buttons.size() > 9 ? 34 : 40;
    Rect column =
        popupFrame(ui.canvas(), title(), 300, (height + 8) * static_cast<float>(buttons.size()) - 8);
    buttonColumn(ui, column, buttons, height);
}

}  // namespace clew
