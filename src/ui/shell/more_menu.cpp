#include "ui/shell/more_menu.hpp"

#include <algorithm>

#include "ui/shell/context.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {

void MoreMenu::compose(Ui& ui) {
    std::vector<Button> buttons = buttons_;
    for (Button& each : buttons) {
        each.action = [this, action = each.action] {
            context().shell.close();
            action();
        };
        if (each.command) ui.offer(*each.command, each.action);
    }
    buttons.push_back({"close", "Back", [this] { goBack(); }, Button::Kind::Quiet});
    buttonPopup(ui, title(), std::move(buttons));
}

std::vector<Button> withMore(Context& context, std::vector<Button> buttons, std::size_t inSight) {
    const std::vector<Button> rest(buttons.begin() + static_cast<std::ptrdiff_t>(inSight), buttons.end());
    buttons.resize(inSight);
    buttons.push_back(
        {"more", "More…", [&context, rest] { context.shell.open<MoreMenu>(rest); }, Button::Kind::Quiet});
    return buttons;
}

void buttonPopup(Ui& ui, std::string_view heading, std::vector<Button> buttons) {
    const float height = std::max(ui.canvas().control(), 40.0F);
    const auto count = static_cast<int>(buttons.size());
    const int columns = ui.canvas().metrics().isLow ? (count + 3) / 4 : 1;
    const int rows = (count + columns - 1) / columns;
    const Rect column = popupFrame(ui.canvas(), heading, 340 * static_cast<float>(columns),
                                   (height + 6) * static_cast<float>(rows) - 6);
    for (int index = 0; index < count; ++index) {
        // With a detail, a label keeps to the left.
        if (buttons[index].detail.empty()) buttons[index].detail = " ";
        button(ui, column.cell(index, columns, rows, 6), buttons[index]);
    }
}

}  // namespace clew
