#include "ui/screens/level/pause_screen.hpp"

#include "ui/screens/menus/help_screen.hpp"
#include "ui/screens/menus/settings_screen.hpp"
#include "ui/screens/transfer/not_saved.hpp"
#include "ui/screens/transfer/sharing.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/shell/more_menu.hpp"

namespace clew {

void PauseScreen::compose(Ui& ui) {
    const auto inPlay = [&](Command command, const Callback& action) {
        return keyedButton(ui, command, [this, action] {
            context().shell.close();
            action();
        });
    };
    std::vector<Button> buttons = paused_.restartButtons(ui, [this] { context().shell.close(); });
    buttons.insert(buttons.begin(), {"resume", "Resume", [this] { goBack(); }, Button::Kind::Primary,
                                     ui.canvas().metrics().namesKeys ? ui.keys().nameOf(Command::Back) : ""});
    buttons.insert(buttons.begin() + 2,
                   {.id = "leave",
                    .label = "Leave level",
                    .action = [this] { context().shell.closeActivities(); },
                    .detail = context().saves.writes().isBehind() ? "" : "Your run is kept"});
    buttons.insert(
        buttons.end(),
        {{"help", "How to play",
          [this] { context().shell.open<HelpScreen>(HelpScreen::pageFor(paused_.puzzle()->board)); }},
         {"settings", "Settings", [this] { context().shell.open<SettingsScreen>(); }},
         inPlay(Command::Lab, [this] { paused_.openLab(); }),
         inPlay(Command::Edit, [this] { paused_.openEditor(); }),
         inPlay(Command::Share,
                [this] { share(context(), paused_.keeper().source(), paused_.puzzle()->board.level()); })});
    if (const Callback reread = paused_.rereading()) buttons.push_back(inPlay(Command::Reread, reread));
    // A phone has no room for it, and nothing to quit.
    if (context().canQuit() && ui.canvas().metrics().namesKeys)
        buttons.push_back(keyedButton(ui, Command::Quit, [this] { askToQuit(context()); }));
    buttonPopup(ui, title(), withMore(context(), std::move(buttons), mostChoices - 1));
}

}  // namespace clew
