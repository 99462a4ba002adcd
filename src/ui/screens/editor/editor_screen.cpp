#include "ui/screens/editor/editor_screen.hpp"

#include <fmt/format.h>

#include "formats/writer.hpp"
#include "game/words.hpp"
#include "ui/platform/window.hpp"
#include "ui/screens/browser_screen.hpp"
#include "ui/screens/dialog.hpp"
#include "ui/screens/editor/details_panel.hpp"
#include "ui/screens/editor/export_screen.hpp"
#include "ui/screens/editor/palette.hpp"
#include "ui/screens/editor/size_screen.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/new_maze_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew {
namespace {

constexpr GridSize blankSize{13, 21};

}  // namespace

EditorScreen::Work::Work(Shell& shell, const LevelSource& source, Level level, DraftSlot draft)
    : bench(std::move(level)), map(bench), files(shell, bench.document(), source, std::move(draft)) {}

EditorScreen::EditorScreen(Shell& shell, const LevelSource& source, std::optional<Level> level)
    : Screen(shell, Role::Workplace) {
    load(source, std::move(level), DraftSlot(shell.saves()));
}

void EditorScreen::load(const LevelSource& source, std::optional<Level> level, DraftSlot draft) {
    if (work_) work_->files.keepDraft();
    replaced_ = std::exchange(
        work_, std::make_unique<Work>(shell(), source, level ? std::move(*level) : blankLevel(blankSize),
                                      std::move(draft)));
    work_->bench.chooseMissingMark();
    focus() = {.widget = EditorMap::id, .home = EditorMap::id};
}

void EditorScreen::replace(const LevelSource& source, std::optional<Level> level) {
    work_->files.guardUnsaved(
        [this, source, level = std::move(level)] { load(source, level, DraftSlot(shell().saves())); });
}

void EditorScreen::offerAbandonedDraft(Shell& shell) {
    const auto draft = DraftSlot::findAbandoned(shell.saves());
    if (!draft) return;
    const auto restore = [&shell, draft] {
        auto* editor = dynamic_cast<EditorScreen*>(&shell.top());
        if (editor == nullptr || editor->bench().document().isModified())
            editor = &shell.open<EditorScreen>(LevelSource{}, std::nullopt);
        // Without a stamp, saving asks first: the file may have changed since the crash.
        editor->load({.file = draft->file}, draft->level, draft->slot);
        editor->work_->bench.document().markUnsaved();
        editor->lookedForDraft_ = true;
    };
    const LevelSource source{.file = draft->file, .name = "an untitled level"};
    shell.open<Dialog>(Dialog::Spec{
        .title = "Restore your unsaved work?",
        .body = fmt::format("Clew ended while {} had unsaved changes in the editor.",
                            source.title(draft->level.header)),
        .choices = {{"Restore", restore}, {"Discard", [slot = draft->slot]() mutable { slot.discard(); }}},
        .cancel = "Not now"});
}

std::string EditorScreen::title() const {
    const Document& document = bench().document();
    const LevelSource source{.file = work_->files.path(), .name = "Untitled"};
    return fmt::format("Editor: {}{}", source.title(document.level().header),
                       document.isModified() ? " *" : "");
}

void EditorScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Workbench& tools = work_->bench;
    Rect page = canvas.bounds().inset(18, 14);
    const Rect toolbar = page.takeTop(36, 14);
    Rect status = page.takeBottom(28, 10);
    const Rect palette = page.takeLeft(186, 18);
    const Rect details = page.takeRight(244, 18);

    // In the order that Tab visits them.
    work_->map.compose(ui, page);
    composeDetails(ui, details, tools.document(), work_->map);
    composeToolbar(ui, toolbar);
    composePalette(ui, palette, tools);

    const Cell cursor = tools.cursor();
    const std::string where = fmt::format("{}, row {}, column {}", nameOf(tools.document().grid().at(cursor)),
                                          cursor.row, cursor.col);
    canvas.text(where, status.takeRight(250), {.ink = Ink::Muted, .align = Align::Right});
    if (shell().usesController())
        return keyHints(ui, status,
                        std::array{KeyHint{"A", "Draw"}, KeyHint{"X", "Erase"},
                                   KeyHint{"Shoulders", "Panels"}, KeyHint{"Y", "Play-test"}});
    if (tools.tool() == Tool::Select) {
        return keyHints(
            ui, status,
            std::array{KeyHint{"Drag or Space", tools.selection() ? "Move" : "Select"},
                       KeyHint{"Ctrl+C", "Copy"}, KeyHint{"Ctrl+X", "Cut"}, KeyHint{"Ctrl+V", "Paste"},
                       KeyHint{"Del", "Erase", {}, true}, KeyHint{"Esc", "Deselect", {}, true}});
    }
    keyHints(ui, status,
             std::array{KeyHint{"Click or Space", tools.isInStroke() ? "Finish" : "Draw"},
                        KeyHint{"Right click or Del", "Erase"}, KeyHint{"Wheel", "Zoom", {}, true},
                        KeyHint{"Middle drag", "Pan", {}, true}, KeyHint{"Tab", "Panels"}});
}

void EditorScreen::composeToolbar(Ui& ui, Rect row) {
    Workbench& tools = work_->bench;
    const Document& document = tools.document();
    EditorFiles& files = work_->files;
    const auto tool = [](std::string label, std::string tooltip, Callback action, std::string icon = {}) {
        return Button{.label = std::move(label),
                      .action = std::move(action),
                      .icon = std::move(icon),
                      .tooltip = std::move(tooltip)};
    };
    const std::array left{
        Button{.label = "Back", .action = [this] { leave(); }, .icon = "chevron", .iconAngle = 180},
        tool("New", "Start blank or from a generated maze (Ctrl+N)", [this] { askWhatIsNew(); }),
        tool("Open", "Open a level (Ctrl+O)", [this] { browse(); }),
        tool("Save", "Save (Ctrl+S)",
             [&tools, &files] {
                 tools.release();
                 files.save();
             }),
        tool("Save as", "Save under another name (Ctrl+Shift+S)", [&files] { files.saveAs(); }),
        tool("Export", "Export a PNG or SVG picture (Ctrl+E)", [this] { exportPicture(); }),
        tool("Undo", "Undo (Ctrl+Z)", document.canUndo() ? [&tools] { tools.undo(); } : Callback(), "undo"),
        tool("Redo", "Redo (Ctrl+Y)", document.canRedo() ? [&tools] { tools.redo(); } : Callback(), "redo"),
        Button{.label = fmt::format("{} × {}", document.size().cols, document.size().rows),
               .action = [this] { resize(); },
               .tooltip = "Resize (Ctrl+R)",
               .id = "Resize"}};
    buttonRow(ui, row, left, Align::Left);
    buttonRow(
        ui, row,
        std::array{tool("Solver lab", "Watch the search step by step (Ctrl+L)", [this] { tryOut(true); }),
                   Button{"Play-test", [this] { tryOut(false); }, Button::Kind::Primary, "T"}},
        Align::Right);
    const std::string file = files.path().empty() ? "Not in a file yet" : files.path().filename().string();
    ui.canvas().text(document.isModified() ? "Unsaved · " + file : file, row.inset(8, 0),
                     {.ink = Ink::Muted, .align = Align::Centre});
}

bool EditorScreen::onPress(const Press& press) {
    if (press.ctrl) return onShortcut(press);
    if (press.is(SDLK_t) || press.is(SDLK_F5) || press.isButton(SDL_CONTROLLER_BUTTON_Y)) {
        tryOut(false);
        return true;
    }
    return chooseByKey(work_->bench, press) || zoomByKey(work_->map.camera(), press);
}

bool EditorScreen::onShortcut(const Press& press) {
    Workbench& tools = work_->bench;
    if (press.repeat && press.key != SDLK_z && press.key != SDLK_y) return false;
    tools.release();
    switch (press.key) {
        case SDLK_z: press.shift ? tools.redo() : tools.undo(); break;
        case SDLK_y: tools.redo(); break;
        case SDLK_s: press.shift ? work_->files.saveAs() : work_->files.save(); break;
        case SDLK_o: browse(); break;
        case SDLK_n: askWhatIsNew(); break;
        case SDLK_e: exportPicture(); break;
        case SDLK_r: resize(); break;
        case SDLK_l: tryOut(true); break;
        case SDLK_a: tools.selectAll(); break;
        case SDLK_v: paste(); break;
        case SDLK_c:
        case SDLK_x:
            setClipboardText(writeGrid(tools.copy()));
            if (press.key == SDLK_x && tools.selection()) tools.erase();
            shell().toast(tools.selection() ? "Copied the selection as text."
                                            : "Copied the whole grid as text.");
            break;
        default: return zoomByKey(work_->map.camera(), press);
    }
    return true;
}

void EditorScreen::goBack() {
    if (focus().widget != focus().home) return focus().moveTo(focus().home);
    if (!work_->bench.cancel()) leave();
}

void EditorScreen::leave() {
    work_->files.guardUnsaved([this] { shell().close(); });
}

bool EditorScreen::onDrop(const std::filesystem::path& path) {
    openLevel(shell(), {.file = path}, Purpose::Edit);
    return true;
}

void EditorScreen::tick() {
    replaced_.reset();
    if (focus().widget != EditorMap::id) work_->bench.release();
    work_->map.tick(shell());
    work_->files.tick();
    if (!std::exchange(lookedForDraft_, true)) offerAbandonedDraft(shell());
}

void EditorScreen::save() {
    work_->bench.release();
    work_->files.keepDraft();
}

bool EditorScreen::asksBeforeClosing(const Callback& proceed) {
    if (!bench().document().isModified()) return false;
    while (&shell().top() != this) shell().close();
    work_->files.guardUnsaved(proceed);
    return true;
}

void EditorScreen::askWhatIsNew() {
    shell().open<Dialog>(Dialog::Spec{
        .title = "New level",
        .body = "Start with an empty room, or with a generated maze to rework.",
        .choices = {{"Blank", [this] { replace({}, std::nullopt); }},
                    {"Generated maze…", [this] { shell().open<NewMazeScreen>(Purpose::Edit); }}}});
}

void EditorScreen::browse() {
    BrowserScreen::pickLevel(shell(), Purpose::Edit, work_->files.suggestion().parent_path());
}

void EditorScreen::resize() {
    shell().open<SizeScreen>(bench().document().size(), [this](GridSize size) { work_->bench.resize(size); });
}

void EditorScreen::exportPicture() {
    shell().open<ExportScreen>(bench().document().level(), work_->files.suggestion());
}

void EditorScreen::paste() {
    const auto piece = readGrid(clipboardText());
    if (!piece) return shell().toast("The clipboard holds no tiles.");
    work_->bench.paste(*piece);
}

void EditorScreen::tryOut(bool inLab) {
    work_->bench.release();
    auto board = Board::make(bench().document().level());
    if (!board) {
        const Finding flaw = describe(board.error().front(), bench().document().grid());
        return shell().toast(capitalised(flaw.message) + ".", Toasts::Kind::Problem);
    }
    withPuzzle(shell(), std::move(*board), [this, inLab](const PuzzlePtr& puzzle) {
        const LevelSource source{.name = "From the editor"};
        if (inLab) return LabScreen::open(shell(), source, puzzle, std::nullopt);
        PlayScreen::open(shell(), source, puzzle, PlayScreen::Mode::Test);
    });
}

}  // namespace clew
