#include "ui/screens/opening/file_picker.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "art/rendering.hpp"
#include "base/words.hpp"
#include "game/library/folder.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/widgets/text_field.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

constexpr const char* fileList = "files";
constexpr const char* nameField = "name";

fs::path homeOrRoot() {
    return homeFolder().empty() ? "/" : homeFolder();
}

}  // namespace

FilePicker::FilePicker(Context& context, Spec spec)
    : Screen(context, Role::Popup),
      spec_(std::move(spec)),
      folder_(resolved(".")),
      name_(spec_.fileName.string()) {
    enter(spec_.folder);
    focus() = {.widget = (context.input.usesController() || context.machine.window.isTouched()) && !saves()
                             ? fileList
                             : nameField,
               .allSelected = true};
}

void FilePicker::pickLevel(Context& context, Purpose purpose, const fs::path& folder) {
    const auto open = [&context, purpose](const fs::path& path) {
        if (purpose == Purpose::Play) return openPath(context, path);
        openLevel(context, {.file = path}, purpose);
    };
    context.shell.open<FilePicker>(Spec{.title = "Open a level",
                                        .folder = folder,
                                        .folderButton = purpose == Purpose::Play ? "Play this folder" : "",
                                        .choose = open});
}

void FilePicker::pickToDrop(Context& context, Screen& screen, std::string title, std::string folderButton) {
    if (Page* page = context.machine.page) return page->pickFile();
    context.shell.open<FilePicker>(
        Spec{.title = std::move(title),
             .folder = ".",
             .folderButton = std::move(folderButton),
             .listsAll = true,
             .choose = [&screen](const fs::path& file) { screen.onDrop({.file = file}); }});
}

void FilePicker::exportFile(Context& context, std::string title, const fs::path& suggested,
                            std::string bytes) {
    if (Page* page = context.machine.page) return page->download(suggested.filename().string(), bytes);
    const auto choose = [&context, bytes = std::move(bytes)](const fs::path& file) {
        const auto write = [&context, file, bytes] {
            const Written written = writeFile(file, bytes);
            if (!written)
                return showProblem(context, "Nothing was exported", asSentence(written.error().message));
            context.toast(fmt::format("Exported {}", nameOfFile(file)));
        };
        FileStamp::of(file) ? askToOverwrite(context, file, "{} already exists.", write) : write();
    };
    context.shell.open<FilePicker>(Spec{.title = std::move(title),
                                        .folder = suggested.parent_path(),
                                        .fileName = suggested.filename(),
                                        .choose = choose});
}

void FilePicker::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect inside = popupFrame(canvas, title(), 760, 460, canvas.metrics().stacks ? 280 : 220);
    Rect places = inside.takeTop(canvas.metrics().control.slim, 12);
    // In a page there is nothing above My levels.
    const bool isAtTop =
        context().machine.page != nullptr && !isInside(folder_.parent_path(), context().myLevels());
    const std::array shortcuts{
        Button{"my-levels", "My levels",
               context().myLevels().empty() ? Callback() : [this] { enter(context().myLevels()); }},
        context().machine.page != nullptr && !saves()
            ? Button{"device", "This device…", [this] { pickFromDevice(); }}
            : Button{"home", "Home", [this] { enter(homeOrRoot()); }}};
    button(ui, places.takeLeft(canvas.control(), 12),
           {.id = "up",
            .label = "Up a folder",
            .action = isAtTop ? Callback() : [this] { enter(folder_.parent_path()); },
            .icon = "chevron",
            .iconAngle = 270});
    buttonRow(ui, places, shortcuts, Align::Right);
    if (canvas.metrics().showsAsides) canvas.text(nameOfFile(folder_), places, {.ink = Ink::Muted});

    Rect row = inside.takeBottom(canvas.control(), canvas.metrics().list.pickerGap);
    const Rect ownRow = canvas.metrics().stacks ? inside.takeBottom(canvas.control(), 6) : Rect();
    const auto drawRow = [&](int index, Rect line) {
        const Entry& entry = entries_[index];
        canvas.sprite(entry.isFolder ? "folder" : "file", line.takeLeft(22, 10).centre(), 22,
                      canvas[entry.isFolder ? Ink::Player : Ink::Muted]);
        canvas.text(entry.path.filename().string(), line, {.size = 15, .isUsers = true});
    };
    canvas.rounded(inside, cornerRadius, canvas[Ink::Page]);
    if (entries_.empty())
        canvas.text("Nothing to choose here", inside, {.ink = Ink::Muted, .align = Align::Centre});
    listBox(ui, inside.inset(8), list_,
            {.id = fileList,
             .label = "Files",
             .count = static_cast<int>(entries_.size()),
             .rowHeight = canvas.metrics().control.slim,
             .drawRow = drawRow,
             .onOpen = [this](int index) { open(index); }});

    std::vector<Button> buttons{
        {"choose", saves() ? "Save" : "Open", [this] { submit(); }, Button::Kind::Primary}};
    if (!spec_.folderButton.empty())
        buttons.push_back({"play-folder", spec_.folderButton, [this] { choose(folder_); }});
    buttons.push_back({"cancel", "Cancel", [this] { goBack(); }});
    float buttonsWidth = 0;
    for (const Button& each : buttons) buttonsWidth += widthOf(canvas, each) + 8;
    textField(ui, canvas.metrics().stacks ? ownRow : row.takeLeft(row.width - buttonsWidth - 4),
              {nameField, "File name or path", name_, [this](std::string name) { name_ = std::move(name); },
               [this] { submit(); }});
    buttonRow(ui, row, buttons, Align::Right);
    if (focus().widget == nameField && !entries_.empty())
        ui.offer(Command::Down, [this] { focus().moveTo(fileList); });
}

void FilePicker::pickFromDevice() {
    context().shell.close();
    context().machine.page->pickFile();
}

void FilePicker::enter(const fs::path& folder) {
    std::error_code ignored;
    if (resolved(folder) == resolved(context().myLevels()) && !context().myLevels().empty())
        fs::create_directories(resolved(folder), ignored);
    const auto listing = listFolder(resolved(folder));
    if (!listing) return context().toast(sentenceAbout(folder, listing.error()), Toasts::Kind::Problem);
    folder_ = resolved(folder);
    list_ = {};
    entries_.clear();
    for (const fs::path& inner : listing->folders) entries_.push_back({inner, true});
    if (renderFormatOf(spec_.fileName)) return;
    for (const fs::path& level : listing->levels) entries_.push_back({level, false});
    if (saves()) return;
    for (const fs::path& other : spec_.listsAll ? listing->others : listing->pictures)
        entries_.push_back({other, false});
}

void FilePicker::open(int index) {
    // A copy, because entering a folder replaces the list.
    const Entry entry = entries_[index];
    if (entry.isFolder) return enter(entry.path);
    if (!saves()) return choose(entry.path);
    name_ = entry.path.filename().replace_extension(spec_.fileName.extension()).string();
    focus().moveTo(nameField);
}

void FilePicker::submit() {
    const std::string name(trim(name_));
    if (name.empty()) {
        if (!saves() && !entries_.empty()) open(list_.selected);
        return;
    }
    fs::path path = name.starts_with("~/") ? homeOrRoot() / name.substr(2) : folder_ / name;
    if (isFolder(path)) {
        name_ = spec_.fileName.string();
        return enter(path);
    }
    if (saves() && lowerCase(path.extension().string()) != spec_.fileName.extension())
        path += spec_.fileName.extension();
    if (const auto why = saves() ? objectionTo(path) : std::nullopt)
        return context().toast(*why, Toasts::Kind::Problem);
    choose(path);
}

std::optional<std::string> FilePicker::objectionTo(const fs::path& file) const {
    const fs::path myLevels = context().myLevels();
    const bool isMine = isInside(file.parent_path(), myLevels);
    if (!isMine &&
        (context().machine.page != nullptr || isInside(file.parent_path(), context().host.dataFolder)))
        return "Clew would not list it there. Choose My levels.";
    if (!isFolder(file.parent_path()))
        return fmt::format("A name cannot have a slash, and there is no folder called {}.",
                           nameOfFile(file.parent_path().filename()));
    if (isHidden(file) ||
        (isMine && std::ranges::any_of(resolved(file).lexically_relative(resolved(myLevels)), isHidden)))
        return "A name that begins with a dot would be hidden. Choose another.";
    return std::nullopt;
}

void FilePicker::choose(const fs::path& path) {
    context().shell.close();
    spec_.choose(path);
}

}  // namespace clew
