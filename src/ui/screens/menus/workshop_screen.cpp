#include "ui/screens/menus/workshop_screen.hpp"

#include <array>

#include "ui/screens/homework/homework_screen.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/packs/pack_screen.hpp"
#include "ui/shell/context.hpp"
#include "ui/shell/more_menu.hpp"

namespace clew {

void WorkshopScreen::compose(Ui& ui) {
    Context& game = context();
    const auto tool = [&game](std::string id, std::string label, std::string detail, const Callback& open) {
        const auto closeAndOpen = [&game, open] {
            game.shell.close();
            open();
        };
        return Button{.id = std::move(id),
                      .label = std::move(label),
                      .action = closeAndOpen,
                      .detail = std::move(detail)};
    };
    std::vector buttons{
        tool("editor", "Editor", "Draw a level", [&game] { openBlankEditor(game); }),
        tool("my-levels", "My levels", "What you have drawn",
             [&game] { openFolder(game, game.myLevels(), "My levels"); }),
        tool("lab", "Solver lab", "Step through a search",
             [&game] { game.shell.open<PackScreen>(game.campaign(), Purpose::Watch); }),
        tool("homework", "Homework", "Set and mark a class", [&game] { game.shell.open<HomeworkScreen>(); }),
        tool("open", "Open…", "A maze file or a folder",
             [&game] { FilePicker::pickLevel(game, Purpose::Play, "."); }),
        tool("paste", "Paste", "A level, a pack or a link", [&game] { game.askToPaste(); })};
    buttons.push_back({"close", "Close", [this] { goBack(); }, Button::Kind::Quiet});
    buttonPopup(ui, title(), std::move(buttons));
}

}  // namespace clew
