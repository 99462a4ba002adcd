#include "ui/screens/arrange/prompts.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/library/folder.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/widgets/text_field.hpp"

namespace clew {

NamePrompt::NamePrompt(Context& context, std::string heading, std::string name,
                       std::function<void(const std::string&)> use)
    : Screen(context, Role::Popup),
      heading_(std::move(heading)),
      name_(std::move(name)),
      use_(std::move(use)) {
    focus() = {.widget = "name", .allSelected = true};
}

void NamePrompt::compose(Ui& ui) {
    const float height = ui.canvas().control();
    Rect inside = popupFrame(ui.canvas(), title(), 420, 2 * height + 20);
    const std::string name(trim(name_));
    const auto submit = [this, name] {
        if (name.empty()) return;
        context().shell.close();
        use_(name);
    };
    textField(ui, inside.takeTop(height),
              {"name", "Title", name_, [this](std::string typed) { name_ = std::move(typed); }, submit});
    Rect row = inside.takeBottom(height);
    closingButtons(ui, row, *this, Button{"ok", "OK", name.empty() ? Callback() : submit});
}

void FolderPrompt::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect inside = popupFrame(canvas, title(), 420, 360, 200);
    Rect row = inside.takeBottom(canvas.control(), 12);
    const auto choose = [this](int index) {
        context().shell.close();
        use_(folders_[index].path);
    };
    listBox(ui, inside, list_,
            {.id = "folders",
             .label = "Folders",
             .count = static_cast<int>(folders_.size()),
             .rowHeight = canvas.metrics().list.row,
             .drawRow = [&](int index, Rect line) { drawEntryRow(canvas, line, folders_[index]); },
             .onOpen = choose});
    buttonRow(ui, row, std::array{Button{"cancel", "Cancel", [this] { goBack(); }}}, Align::Right);
}

void BinScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect inside = popupFrame(canvas, title(), 420, 360, 200);
    Rect row = inside.takeBottom(canvas.control(), 12);
    if (items_.empty()) {
        canvas.centredParagraph("What you delete stays here until you erase it.", inside,
                                {.ink = Ink::Muted});
        return closingButtons(ui, row, *this);
    }
    listBox(ui, inside, list_,
            {.id = "binned",
             .label = "In the bin",
             .count = static_cast<int>(items_.size()),
             .rowHeight = canvas.metrics().list.row,
             .drawRow = [&](int index, Rect line) { drawEntryRow(canvas, line, items_[index]); }});
    const auto restore = [this] {
        context().shell.close();
        restore_(items_[list_.selected].path);
    };
    // Enter restores from the list too, where a click only chooses.
    if (focus().widget == "binned") ui.offer(Command::Accept, restore);
    buttonRow(ui, row,
              std::array{Button{"restore", "Restore", restore, Button::Kind::Primary},
                         Button{"erase", "Erase…", [this] { askToErase(); }},
                         Button{"close", "Close", [this] { goBack(); }}},
              Align::Right);
}

void BinScreen::askToErase() {
    const Organiser::Entry item = items_[list_.selected];
    const auto erase = [this, item] {
        context().organiser.erase(item.path);
        if (isTaken(item.path))
            return context().toast(fmt::format("{} cannot be erased.", item.title), Toasts::Kind::Problem);
        items_.erase(items_.begin() + list_.selected);
    };
    context()
        .shell
        .open<Dialog>(Dialog::Spec{.title = "Erase it for good?",
                                   .body = fmt::format("Nothing will bring {} back.", item.title),
                                   .choices = {{"erase", "Erase", erase}}})
        .focus()
        .widget = "cancel";
}

void drawEntryRow(Canvas& canvas, Rect row, const Organiser::Entry& entry) {
    row.takeLeft(22 * static_cast<float>(std::min(entry.depth, 5)));
    canvas.sprite(entry.isFolder ? "folder" : "file", row.takeLeft(22, 10).centre(), 22,
                  canvas[entry.isFolder ? Ink::Player : Ink::Muted]);
    canvas.text(entry.title, row,
                {.size = 15, .face = entry.isFolder ? Face::Bold : Face::Regular, .isUsers = true});
}

}  // namespace clew
