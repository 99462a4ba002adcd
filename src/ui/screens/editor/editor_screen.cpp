#include "ui/screens/editor/editor_screen.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "notation/flaws.hpp"
#include "notation/level_text.hpp"
#include "platform/machine.hpp"
#include "ui/screens/editor/details_panel.hpp"
#include "ui/screens/editor/export_screen.hpp"
#include "ui/screens/editor/insight_panel.hpp"
#include "ui/screens/editor/palette.hpp"
#include "ui/screens/editor/size_screen.hpp"
#include "ui/screens/editor/suggest_screen.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/level/level_screen.hpp"
#include "ui/screens/menus/new_maze_screen.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/screens/opening/links.hpp"
#include "ui/screens/transfer/sharing.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/widgets/command_bar.hpp"

namespace clew {

namespace {

constexpr const char* fromTheEditor = "From the editor";

/// The user may yet want to win its stars without help.
bool isAnswerAtStake(Context& context, const LevelSource& source, const std::string& id) {
    const Record record = context.saves.record(id);
    return !record.answerShown && (source.isInPlay || record.best || !record.unfinished.empty() ||
                                   isInside(source.file, context.host.installation.levels));
}

}  // namespace

EditorScreen::Work::Work(Context& context, const LevelSource& source, Level level, DraftSlot draft)
    : bench(std::move(level)), map(bench), files(context, bench, source, std::move(draft)) {}

EditorScreen::EditorScreen(Context& context, const LevelSource& source, std::optional<Level> level)
    : Screen(context, Role::Workplace) {
    load(source, std::move(level), DraftSlot(context.saves));
}

void EditorScreen::load(const LevelSource& source, std::optional<Level> level, DraftSlot draft) {
    if (work_) work_->files.keepDraft();
    const std::string id = level ? levelId(*level) : "";
    replaced_ = std::exchange(
        work_, std::make_unique<Work>(context(), source, level ? std::move(*level) : blankLevel(),
                                      std::move(draft)));
    work_->unansweredId = id;
    if (level && isAnswerAtStake(context(), source, id)) work_->map.show(Insight::Nothing);
    work_->bench.chooseMissingEndpoint();
    focus() = {.widget = EditorMap::id, .home = EditorMap::id};
}

void EditorScreen::replace(const LevelSource& source, std::optional<Level> level) {
    work_->files.guardUnsaved(
        [this, source, level = std::move(level)] { load(source, level, DraftSlot(context().saves)); });
}

void EditorScreen::restore(Context& context, const DraftSlot::Abandoned& draft) {
    auto* editor = dynamic_cast<EditorScreen*>(&context.shell.top());
    if (editor == nullptr || editor->bench().document().isModified())
        editor = &context.shell.open<EditorScreen>(LevelSource{}, std::nullopt);
    editor->load({.file = draft.file, .stamp = draft.stamp}, draft.level, draft.slot);
    editor->work_->bench.document().markUnsaved();
    editor->draftOffer_.skip();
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
    offerZoom(ui, work_->map.camera());
    ui.offer(Command::SelectAll, [&tools] { tools.selectAll(); });
    ui.offer(Command::Paste, [this] { paste(); });
    for (const Command command : {Command::TestFromCursor, Command::Copy, Command::Cut})
        ui.offer(command, actionOf(command));
    if (canvas.metrics().tabsPanels) return composeOnPhone(ui);
    tab_ = Tab::Draw;
    focus().home = EditorMap::id;

    Rect page = canvas.bounds().inset(18, 14);
    const Rect toolbar = page.takeTop(36, 14);
    Rect status = page.takeBottom(28, 10);
    const Rect palette = page.takeLeft(186, 18);
    const Rect details = page.takeRight(244, 18);

    Rect tabs = page.takeBottom(30, 8);

    // In the order that Tab visits them.
    work_->map.compose(ui, page);
    composeDetails(ui, details, tools.document(), work_->map);
    composeInsightTabs(ui, tabs, tools.document().level().header, work_->map);
    buttonRow(ui, tabs, std::array{toolbarButton(ui, Command::Suggest)}, Align::Right);
    composeToolbar(ui, toolbar);
    composePalette(ui, palette, tools);

    const Cell cursor = tools.cursor();
    const std::string where = fmt::format("{}, row {}, column {}", nameOf(tools.document().grid().at(cursor)),
                                          cursor.row, cursor.col);
    canvas.text(where, status.takeRight(250), {.ink = Ink::Muted, .align = Align::Right});
    composeBar(ui, status);
}

void EditorScreen::composeBar(Ui& ui, Rect row) const {
    if (ui.keys().usesController()) return commandBar(ui, row, EditorPadBar);
    const std::array changes{BarChange{Command::Select, bench().selection() ? "Move" : ""},
                             BarChange{Command::Draw, bench().isInStroke() ? "Finish" : ""}};
    commandBar(ui, row, bench().tool() == Tool::Select ? SelectBar : DrawBar, changes);
}

Callback EditorScreen::actionOf(Command command) {
    Workbench& tools = work_->bench;
    const Document& document = tools.document();
    EditorFiles& files = work_->files;
    Context& game = context();
    switch (command) {
        case Command::New: return [this] { askWhatIsNew(); };
        case Command::Open:
            return [&] { FilePicker::pickLevel(game, Purpose::Edit, files.suggestion().parent_path()); };
        case Command::Save: return [&] { files.save(); };
        case Command::SaveAs: return [&] { files.saveAs(); };
        case Command::Export:
            return [&] { game.shell.open<ExportScreen>(document.level(), files.suggestion()); };
        case Command::Undo:
            return document.canUndo() || tools.isInStroke() ? [&] { tools.undo(); } : Callback();
        case Command::Redo: return document.canRedo() ? [&] { tools.redo(); } : Callback();
        case Command::Resize:
            return [&] {
                game.shell.open<SizeScreen>(
                    document.size(), [&](GridSize size, Anchor anchor) { tools.resize(size, anchor); });
            };
        case Command::Copy: return [this] { copy(false); };
        case Command::Cut: return [this] { copy(true); };
        case Command::Paste: return [&] { game.askToPaste(); };
        case Command::Share: return [&] { share(game, document.level()); };
        case Command::EditorLab: return [this] { openLab(); };
        case Command::Suggest: return [this] { suggest(); };
        case Command::PlayTest: return [this] { playTest(false); };
        case Command::TestFromCursor: return [this] { playTest(true); };
        default: return {};
    }
}

Button EditorScreen::toolbarButton(Ui& ui, Command command) {
    const Callback action = actionOf(command);
    const auto afterStroke = [&tools = work_->bench, action] {
        tools.release();
        action();
    };
    Button spec = command == Command::PlayTest ? keyedButton(ui, command, afterStroke)
                                               : toolButton(ui, command, action ? afterStroke : Callback());
    if (command == Command::PlayTest) spec.kind = Button::Kind::Primary;
    if (command == Command::Undo || command == Command::Redo) spec.icon = spec.id;
    return spec;
}

void EditorScreen::composeToolbar(Ui& ui, Rect row) {
    const Document& document = bench().document();
    const EditorFiles& files = work_->files;
    const auto tool = [&](Command command) { return toolbarButton(ui, command); };
    Button size = tool(Command::Resize);
    size.label = fmt::format("{} × {}", document.size().cols, document.size().rows);
    Button pasting = tool(Command::Paste);
    pasting.icon = pasting.id;
    buttonRow(ui, row,
              std::array{backButton([this] { leave(); }), tool(Command::New), tool(Command::Open),
                         tool(Command::Save), tool(Command::SaveAs), tool(Command::Export),
                         tool(Command::Undo), tool(Command::Redo), pasting, size},
              Align::Left);
    buttonRow(ui, row, std::array{tool(Command::Share), tool(Command::EditorLab), tool(Command::PlayTest)},
              Align::Right);

    const std::string file = files.path().empty() ? "Not in a file yet" : files.path().filename().string();
    ui.canvas().text(document.isModified() ? fmt::format("Unsaved · {}", file) : file, row.inset(8, 0),
                     {.ink = Ink::Muted, .align = Align::Centre});
}

void EditorScreen::copy(bool cuts) {
    Workbench& tools = work_->bench;
    tools.release();
    const char* news = tools.selection() ? "Copied the selection as text." : "Copied the whole grid as text.";
    if (context().copy(writeGrid(tools.copy()), news) && cuts && tools.selection()) tools.erase();
}

void EditorScreen::goBack() {
    if (focus().widget != focus().home && focus().widget != "back") return focus().moveTo(focus().home);
    if (std::exchange(tab_, Tab::Draw) == Tab::Draw && !work_->bench.cancel()) leave();
}

void EditorScreen::leave() {
    work_->files.guardUnsaved([this] { context().shell.close(); });
}

bool EditorScreen::onDrop(const LevelSource& file) {
    openLevel(context(), file, Purpose::Edit);
    return true;
}

void EditorScreen::tick() {
    replaced_.reset();
    if (focus().widget != EditorMap::id) work_->bench.release();
    work_->map.tick(context());
    const bool showsRoute = work_->map.insight() == Insight::Best || work_->map.insight() == Insight::Search;
    if (showsRoute && !work_->unansweredId.empty())
        noteAnswerShown(context(), std::exchange(work_->unansweredId, {}));
    work_->files.tick();
    if (context().machine.page != nullptr) {
        const std::filesystem::path& file = work_->files.path();
        const bool isMine = !file.empty() && isInside(file, context().myLevels());
        address_ =
            writeLink("", {Link::Kind::Editor,
                           isMine ? resolved(file).lexically_relative(resolved(context().myLevels())).string()
                                  : ""})
                .value();
    }
    draftOffer_.tick(context());
}

void EditorScreen::save() {
    work_->bench.release();
    work_->files.keepDraft();
}

bool EditorScreen::asksBeforeClosing(const Callback& proceed) {
    if (!bench().document().isModified()) return false;
    while (&context().shell.top() != this) context().shell.close();
    work_->files.guardUnsaved(proceed);
    return true;
}

void EditorScreen::askWhatIsNew() {
    context().shell.open<Dialog>(
        Dialog::Spec{.title = "New level",
                     .body = "Start with an empty room, or with a generated maze to rework.",
                     .choices = {{"blank", "Blank", [this] { replace({}, std::nullopt); }},
                                 {"generated", "Generated maze…",
                                  [this] { context().shell.open<NewMazeScreen>(Purpose::Edit); }}}});
}

void EditorScreen::paste() {
    const std::string text = clipboardText();
    if (isLink(text)) return openLink(context(), text);
    const Reading whole = readLevelText(text, {});
    if (whole.pack) return openLevel(context(), {.text = text}, Purpose::Edit);
    const auto piece = readGrid(text);
    if (piece && std::max(piece->rows(), piece->cols()) > context().largestSide())
        return context().toast(
            fmt::format("A level is limited to {} tiles a side here.", grouped(context().largestSide())),
            Toasts::Kind::Problem);
    if (!piece) return context().toast("The clipboard holds no tiles.");
    const Header& own = bench().document().level().header;
    const bool bringsRules = whole.board() != nullptr &&
                             (own.strategy != Strategy{} || own.light || own.walls > 0 || own.hasSolidThread);
    if (whole.level() != nullptr && (whole.level()->header != Header{} || bringsRules))
        return pasteLevel(*whole.level());
    work_->bench.paste(*piece);
}

void EditorScreen::pasteLevel(const Level& level) {
    Workbench& tools = work_->bench;
    context().shell.open<Dialog>(Dialog::Spec{
        .title = "Paste the whole level?",
        .body =
            "The clipboard holds a level with a title, an order or other rules of its own. It can take the "
            "place of this one, or only its tiles can go in at the cursor.",
        .choices = {{"whole", "Whole level", [&tools, level] { tools.replace(level); }},
                    {"tiles", "Only its tiles", [&tools, level] { tools.paste(level.grid); }}}});
}

std::optional<Board> EditorScreen::playable(const Level& level) {
    auto board = Board::make(level);
    if (board) return std::move(*board);
    context().toast(asSentence(describe(board.error().front(), level).message), Toasts::Kind::Problem);
    return std::nullopt;
}

void EditorScreen::playTest(bool startsAtCursor) {
    work_->bench.release();
    Document trial(bench().document().level());
    if (const Tile under = trial.grid().at(bench().cursor()); startsAtCursor && under != Tile::Start) {
        if (!isGround(under)) return context().toast("A test can start only on floor or ice.");
        place(trial, bench().cursor(), Tile::Start);
    }
    auto board = playable(trial.level());
    if (!board) return;
    withPuzzle(context(), std::move(*board), [this](const PuzzlePtr& puzzle) {
        LevelScreen::open(context(), {.name = fromTheEditor}, puzzle, PlayMode::Test);
    });
}

void EditorScreen::openLab() {
    auto board = playable(bench().document().level());
    if (!board) return;
    const auto keep = [this](Strategy strategy) {
        Document& edited = work_->bench.document();
        Header header = edited.level().header;
        header.strategy = strategy;
        edited.setHeader(std::move(header), "Lab");
    };
    withPuzzle(context(), std::move(*board), [this, keep](const PuzzlePtr& puzzle) {
        LabScreen::open(context(), {.name = fromTheEditor}, puzzle, std::nullopt, keep);
    });
}

void EditorScreen::suggest() {
    Workbench& tools = work_->bench;
    tools.release();
    auto board = playable(tools.document().level());
    if (!board) return;
    SuggestScreen::open(context(), std::move(*board), [&tools](Cell cell, Tile tile) {
        tools.document().set(cell, tile);
        tools.document().commit();
        tools.moveTo(cell);
    });
}

}  // namespace clew
