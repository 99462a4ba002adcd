#include "ui/screens/import/import_screen.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "import/text/cells.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

constexpr float smallestLabelledTile = 13;

std::string shownName(const SymbolGrid::Kind& kind) {
    return kind.name == " " ? "space" : printable(kind.name.substr(0, nextBoundary(kind.name, 12)));
}

}  // namespace

void ImportScreen::open(Context& context, LevelSource source, Purpose purpose) {
    source.options.keepsSymbols = true;
    source.options.maze = source.options.maze.value_or(1);
    context.waiting.on("Reading the level…", readingFor(Purpose::Play, std::move(source)),
                       [&context, purpose](std::pair<LevelSource, Reading> read) {
                           const auto& symbols = read.second.symbols;
                           if (symbols && !fitsThisMachine(context, symbols->rows, symbols->cols)) return;
                           if (dynamic_cast<ImportScreen*>(&context.shell.top()) != nullptr)
                               context.shell.close();
                           context.shell.open<ImportScreen>(std::move(read.first), purpose,
                                                            std::move(read.second));
                       });
}

ImportScreen::ImportScreen(Context& context, LevelSource source, Purpose purpose, Reading reading)
    : Screen(context, Role::Menu), source_(std::move(source)), purpose_(purpose) {
    take(std::move(reading));
    focus().widget = mazes_ > 1 ? "maze" : "symbols";
}

void ImportScreen::take(Reading reading) {
    mazes_ = reading.mazes;
    mapping_.reset();
    if (reading.symbols && std::max(reading.symbols->rows, reading.symbols->cols) <= context().largestSide())
        mapping_.emplace(std::move(*reading.symbols), reading.level());
    list_ = {};
    cursor_ = {};
    mark_ = mapping_ && mapping_->hasStart() && !mapping_->hasExit() ? Tile::Exit : Tile::Start;
    changed();
    const auto error = std::ranges::find(reading.diagnostics, Severity::Error, &Diagnostic::severity);
    problem_ = error != reading.diagnostics.end() ? asSentence(error->message)
               : mapping_                         ? ""
                                                  : "This maze is too large.";
}

void ImportScreen::showMaze(std::size_t number) {
    LevelSource other = source_;
    other.options.maze = number;
    context().waiting.on("Reading the level…", readingFor(Purpose::Play, std::move(other)),
                         [this](std::pair<LevelSource, Reading> read) {
                             source_ = std::move(read.first);
                             take(std::move(read.second));
                         });
}

void ImportScreen::changed() {
    level_ = mapping_ ? mapping_->level() : Level();
    analysis_ = {};
    analysing_ = {};
    map_.invalidate();
    problem_.clear();
    isStale_ = true;
}

void ImportScreen::tick() {
    if (!std::exchange(isStale_, false) || !mapping_) return;
    analysing_ = context().workers.start(analysing(level_, Insight::Search), [this](Analysis analysis) {
        analysis_ = std::move(analysis);
        map_.invalidate();
    });
    analysing_.waitUpTo(Duration(10));
}

bool ImportScreen::onDrop(const LevelSource& file) {
    return purpose_ != Purpose::Play && openDropped(context(), file, purpose_);
}

void ImportScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const bool isReady = purpose_ == Purpose::Edit ? mapping_.has_value() : analysis_.board != nullptr;
    const Button save{"save", "Save…", mapping_ ? [this] { saveAs(); } : Callback()};
    const Button go{"proceed",
                    purpose_ == Purpose::Play    ? "Play"
                    : purpose_ == Purpose::Watch ? "To the lab"
                                                 : "Edit",
                    isReady ? [this] { proceed(purpose_); } : Callback(), Button::Kind::Primary};
    const std::string heading = source_.file.empty() ? source_.name : source_.file.filename().string();
    Rect page = menuFrame(ui, *this, heading, std::array{save, go});
    Rect side = canvas.metrics().stacks ? page.takeBottom(mazes_ > 1 ? 208 : 158, 4) : page.takeLeft(270, 26);
    if (mazes_ > 1) {
        const std::size_t number = *source_.options.maze;
        chooser(ui, side.takeTop(canvas.control(), canvas.metrics().list.chooserGap), {"maze", "Maze"},
                fmt::format("{} of {}", number, mazes_),
                [this, number](int step) { showMaze(cycled(number - 1, step, mazes_) + 1); });
    }
    if (!mapping_) return canvas.centredParagraph(problem_, page, {.size = 16, .ink = Ink::Error});
    composeSymbols(ui, side);

    Rect marks = page.takeTop(canvas.control(), 8);
    const auto markButton = [this](std::string id, std::string label, Tile mark) {
        return Button{.id = std::move(id),
                      .label = std::move(label),
                      .action = [this, mark] { mark_ = mark; },
                      .selected = mark_ == mark};
    };
    buttonRow(ui, marks,
              std::array{markButton("place-start", "Place the start", Tile::Start),
                         markButton("place-exits", "Place exits", Tile::Exit)},
              Align::Left);
    if (canvas.metrics().showsAsides) canvas.text(problem_, marks.inset(10, 0), {.ink = Ink::Muted});
    drawStatus(canvas, statusRow(canvas, page));
    composeMap(ui, page);
}

void ImportScreen::composeSymbols(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const auto& kinds = mapping_->symbols().kinds;
    canvas.text("Choose the symbols that are wall", rect.takeTop(22, 4), {.ink = Ink::Muted});
    const auto drawRow = [&](int index, Rect row) {
        canvas.tile({.tile = kinds[index].tile, .solidCorners = 15}, row.takeRight(28, 8).middle(28, 28));
        canvas.text(mapping_->isWall(index)            ? "Wall"
                    : kinds[index].tile == Tile::Floor ? "Floor"
                                                       : "",
                    row.takeRight(44, 6),
                    {.ink = mapping_->isWall(index) ? Ink::Player : Ink::Muted,
                     .face = Face::Bold,
                     .align = Align::Right});
        row.takeLeft(canvas.text(shownName(kinds[index]), row, {.size = 18, .face = Face::Bold}), 10);
        canvas.text(fmt::format("× {}", grouped(kinds[index].count)), row, {.size = 13, .ink = Ink::Muted});
    };
    listBox(ui, rect, list_,
            {.id = "symbols",
             .count = static_cast<int>(kinds.size()),
             .rowHeight = 44,
             .drawRow = drawRow,
             .onOpen = [this](int index) {
                 mapping_->toggleWall(index);
                 if (!mapping_->hasStart()) mark_ = Tile::Start;
                 changed();
             }});
}

void ImportScreen::composeMap(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    Camera& camera = map_.camera();
    std::vector<Offer> offers;
    for (const Direction way : allDirections) {
        // At the edge, an arrow moves on to the next widget.
        const Cell next = neighbour(cursor_, way);
        if (level_.grid.contains(next))
            offers.push_back({towards(Command::Up, way),
                              [this, &camera, next] { camera.reveal(spotOf(cursor_ = next)); }});
    }
    const auto onPointer = [this, &camera](const Pointer& pointer) {
        const auto gesture = finger_.follow(pointer);
        if (drag_.handle(camera, pointer, false)) return true;
        const Cell cell = camera.cellAt(pointer.at);
        if (!level_.grid.contains(cell)) return false;
        const bool picks =
            pointer.isTouch ? gesture && !gesture->swipe
                            : pointer.kind == Pointer::Kind::Down && pointer.button == Pointer::Button::Left;
        if (picks) place(cell);
        return std::exchange(cursor_, cell) != cell;
    };
    const Ui::State state = ui.add({.id = "map",
                                    .rect = rect,
                                    .activate = [this] { place(cursor_); },
                                    .offers = offers,
                                    .onPointer = onPointer});
    offerZoom(ui, camera);
    map_.draw(canvas, rect, analysis_.scene(level_.grid));
    if (!canvas.isPainting()) return;
    const Canvas::Clip clip(canvas, rect.inset(-3));
    drawSymbols(canvas, rect);
    if (state.focused || state.hovered)
        canvas.outline(camera.rectOf(cursor_, cursor_).inset(-2), 4, 2, canvas[Ink::Text]);
}

/// The two commonest are the wall and the floor, and would only hide the others.
void ImportScreen::drawSymbols(Canvas& canvas, Rect rect) {
    const Camera& camera = map_.camera();
    const SymbolGrid& symbols = mapping_->symbols();
    if (camera.tileSide() < smallestLabelledTile) return;
    camera.forEachCellIn(rect, [&](Cell cell) {
        const SymbolGrid::Kind& kind = symbols.kinds[symbols.kindAt(cell)];
        if (symbols.kindAt(cell) < 2 || kind.name == " " || isBoxDrawing(kind.name) ||
            level_.grid.at(cell) != kind.tile || isSpecial(kind.tile))
            return;
        const float size =
            std::min(camera.tileSide() * (widthOf(kind.name, Separator::None) > 2 ? 0.3F : 0.6F), 28.0F);
        canvas.text(shownName(kind), camera.rectOf(cell, cell), {size, Ink::Text, Face::Bold, Align::Centre});
    });
}

void ImportScreen::drawStatus(Canvas& canvas, Rect row) const {
    const auto& stats = analysis_.lint.stats;
    if (!mapping_->hasStart()) return statusLine(canvas, row, "Choose the start on the map.", Ink::Player);
    if (!mapping_->hasExit()) return statusLine(canvas, row, "Choose an exit on the map.", Ink::Player);
    if (!stats && !analysis_.lint.findings.empty())
        return statusLine(canvas, row, asSentence(analysis_.lint.findings[0].message), Ink::Error);
    if (!stats) return;
    if (!stats->shortest) return statusLine(canvas, row, "Read like this, it has no way out.", Ink::Warning);
    statusLine(canvas, row,
               fmt::format("The solver takes {}, and the shortest route {}.",
                           plural(stats->solverSteps, "{} step", "{} steps"), grouped(*stats->shortest)),
               Ink::Solver);
}

void ImportScreen::place(Cell cell) {
    if (!mapping_->place(mark_, cell))
        return context().toast("That is a wall. The list says which symbols are.");
    if (mark_ == Tile::Start) mark_ = Tile::Exit;
    changed();
}

void ImportScreen::proceed(Purpose purpose) {
    LevelSource source{.text = writeLevel(level_), .name = source_.title({})};
    // The editor below may hold work, and asks about that itself.
    if (purpose == Purpose::Edit) context().shell.close();
    openLevel(context(), std::move(source), purpose);
}

void ImportScreen::saveAs() {
    Level level = level_;
    level.header.title = source_.title(level.header);
    context().shell.open<EditorScreen>(LevelSource{}, level).saveAs();
}

}  // namespace clew
