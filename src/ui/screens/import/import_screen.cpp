#include "ui/screens/import/import_screen.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/play/spoken.hpp"
#include "import/text/cells.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

constexpr float smallestLabelledTile = 13;

/// Of several mazes, it takes the first unless one is named.
Task<std::pair<LevelSource, Reading>> readingSymbols(LevelSource source) {
    const ReadOptions given = source.options;
    source.options.keepsSymbols = true;
    source.options.maze = given.maze.value_or(1);
    Reading reading = co_await source.reading();
    source.options.keepsSymbols = false;
    if (reading.mazes == 1) source.options.maze = given.maze;
    co_return std::pair(std::move(source), std::move(reading));
}

std::string shownName(const SymbolGrid::Kind& kind) {
    return kind.name == " " ? "space" : printable(kind.name.substr(0, nextBoundary(kind.name, 12)));
}

}  // namespace

void ImportScreen::open(Context& context, LevelSource source, Purpose purpose,
                        std::optional<SearchPlan> plan) {
    const std::shared_ptr<const Imported> earlier = source.imported;
    if (earlier) {
        source = earlier->source;
        source.isInterpreted = true;
    }
    context.waiting.on("Reading the level…", readingSymbols(std::move(source)),
                       [&context, purpose, plan, earlier](std::pair<LevelSource, Reading> read) {
                           const auto& symbols = read.second.symbols;
                           if (symbols && !fitsThisMachine(context, symbols->rows, symbols->cols)) return;
                           const bool isSameGrid = earlier && symbols &&
                                                   symbols->cols == earlier->mapping.symbols().cols &&
                                                   symbols->cells == earlier->mapping.symbols().cells;
                           if (dynamic_cast<ImportScreen*>(&context.shell.top()) != nullptr)
                               context.shell.close();
                           auto& screen = context.shell.open<ImportScreen>(std::move(read.first), purpose,
                                                                           plan, std::move(read.second));
                           if (!isSameGrid) return;
                           screen.mapping_ = earlier->mapping;
                           screen.changed();
                       });
}

ImportScreen::ImportScreen(Context& context, LevelSource source, Purpose purpose,
                           std::optional<SearchPlan> plan, Reading reading)
    : Screen(context, Role::Menu), source_(std::move(source)), purpose_(purpose), plan_(plan) {
    take(std::move(reading));
    focus().widget = mazes_ > 1                            ? "maze"
                     : offersAsWritten_                    ? "as-written"
                     : isAsRead_ && !source_.isInterpreted ? "proceed"
                                                           : "symbols";
}

void ImportScreen::take(Reading reading) {
    mazes_ = reading.mazes;
    offersAsWritten_ = reading.failedFor(Unplayable::Cause::NotAsWritten);
    mapping_.reset();
    if (reading.symbols && !offersAsWritten_ &&
        std::max(reading.symbols->rows, reading.symbols->cols) <= context().largestSide())
        mapping_.emplace(std::move(*reading.symbols), reading.level());
    picture_ = reading.picture ? std::make_unique<PictureView>(std::move(*reading.picture)) : nullptr;
    list_ = {};
    cursor_ = {};
    tool_ = !mapping_                                        ? Tool::Crop
            : mapping_->start() && mapping_->exits().empty() ? Tool::Exits
                                                             : Tool::Start;
    changed();
    isAsRead_ = reading.board() != nullptr;
    const auto error = std::ranges::find(reading.diagnostics, Severity::Error, &Diagnostic::severity);
    // The status line asks for a start or an exit itself.
    const bool isSaid =
        mapping_ && reading.level() != nullptr && !(mapping_->start() && !mapping_->exits().empty());
    problem_ = error != reading.diagnostics.end() && !isSaid ? asSentence(error->message)
               : mapping_                                    ? ""
                                                             : "This maze is too large.";
}

void ImportScreen::readWith(ReadOptions options) {
    LevelSource other = source_;
    other.options = std::move(options);
    context().waiting.on("Reading the level…", readingSymbols(std::move(other)),
                         [this](std::pair<LevelSource, Reading> read) {
                             source_ = std::move(read.first);
                             take(std::move(read.second));
                         });
}

void ImportScreen::changed() {
    isAsRead_ = false;
    if (picture_) picture_->invalidate();
    level_ = mapping_ ? mapping_->level() : Level();
    analysis_ = {};
    analysing_ = {};
    map_.invalidate();
    problem_.clear();
    isStale_ = true;
}

/// A level that has been in play is shown without its route.
void ImportScreen::tick() {
    if (!std::exchange(isStale_, false) || !mapping_) return;
    analysing_ =
        context().workers.start(analysing(level_, source_.isInterpreted ? Insight::Nothing : Insight::Search),
                                [this](Analysis analysis) {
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
                    isReady ? [this] { proceed(); } : Callback(), Button::Kind::Primary};
    const std::string heading = source_.file.empty() ? source_.name : source_.file.filename().string();
    if (canvas.metrics().stacks) canvas.needHeight(560);
    Rect page = menuFrame(ui, *this, heading, std::array{save, go});
    if (!mapping_ && mazes_ == 1) return composeRefusal(ui, page);
    Rect side = canvas.metrics().stacks
                    ? page.takeBottom(mazes_ > 1 ? 208 : 158, 4)
                    : page.takeLeft(canvas.metrics().isLow ? 240 : 270, canvas.metrics().isLow ? 8 : 26);
    if (mazes_ > 1) {
        const std::size_t number = *source_.options.maze;
        chooser(ui, side.takeTop(canvas.control(), canvas.metrics().list.chooserGap), {"maze", "Maze"},
                fmt::format("{} of {}", number, mazes_), [this, number](int step) {
                    ReadOptions options = source_.options;
                    options.maze = cycled(number - 1, step, mazes_) + 1;
                    readWith(std::move(options));
                });
    }
    if (!mapping_) return composeRefusal(ui, page);
    composeSymbols(ui, side);
    composeTools(ui, page.takeTop(canvas.control(), 8));
    drawStatus(canvas, statusRow(canvas, page));
    composeMap(ui, page);
}

void ImportScreen::composeTools(Ui& ui, Rect row) {
    const auto tool = [this](std::string id, std::string label, Tool chosen) {
        return Button{.id = std::move(id),
                      .label = std::move(label),
                      .action = [this, chosen] { tool_ = chosen; },
                      .selected = tool_ == chosen};
    };
    std::vector tools{tool("place-start", "Place the start", Tool::Start),
                      tool("place-exits", "Place exits", Tool::Exits)};
    if (picture_) tools.push_back(tool("crop", "Crop", Tool::Crop));
    buttonRow(ui, row, tools, Align::Left);
}

void ImportScreen::composeRefusal(Ui& ui, Rect page) {
    Canvas& canvas = ui.canvas();
    if (picture_) {
        statusLine(canvas, statusRow(canvas, page),
                   "No maze shows here. Drag a box round it, clear of anything else.", Ink::Warning);
        return composeMap(ui, page);
    }
    Rect box = page.middle(std::min(page.width, 520.0F), 190);
    box.takeTop(canvas.paragraph(problem_, box, {.size = 16, .ink = Ink::Error}), 10);
    if (!offersAsWritten_) return;
    box.takeTop(canvas.paragraph("Run it, and open or paste what it prints.", box, {.size = 16}), 18);
    const auto takeAsWritten = [this] {
        ReadOptions options = source_.options;
        options.asWritten = true;
        readWith(std::move(options));
    };
    Rect row = box.takeTop(canvas.control());
    buttonRow(ui, row, std::array{Button{"as-written", "Take the table as written", takeAsWritten}},
              Align::Left);
}

void ImportScreen::composeSymbols(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const auto& kinds = mapping_->symbols().kinds;
    canvas.text("Choose the symbols that are wall", rect.takeTop(22, 4), {.ink = Ink::Muted});
    const auto drawRow = [&](int index, Rect row) {
        canvas.tile({.tile = kinds[index].tile}, row.takeRight(28, 8).middle(28, 28));
        canvas.text(mapping_->isWall(index)            ? "Wall"
                    : kinds[index].tile == Tile::Floor ? "Floor"
                                                       : "",
                    row.takeRight(44, 6),
                    {.ink = mapping_->isWall(index) ? Ink::Text : Ink::Muted,
                     .face = Face::Bold,
                     .align = Align::Right});
        row.takeLeft(canvas.text(shownName(kinds[index]), row, {.size = 18, .face = Face::Bold}), 10);
        canvas.text(fmt::format("× {}", grouped(kinds[index].count)), row,
                    {.size = 13, .ink = Ink::Muted, .isUsers = true});
    };
    listBox(ui, rect, list_,
            {.id = "symbols",
             .label = "Symbols",
             .count = static_cast<int>(kinds.size()),
             .rowHeight = 44,
             .drawRow = drawRow,
             .onOpen = [this](int index) {
                 mapping_->toggleWall(index);
                 if (!mapping_->start()) tool_ = Tool::Start;
                 changed();
             }});
}

void ImportScreen::composeMap(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    std::vector<Offer> offers;
    for (const Direction way : allDirections) {
        // At the edge, an arrow moves on to the next widget.
        const Cell next = neighbour(cursor_, way);
        if (mapping_ && level_.grid.contains(next))
            offers.push_back({towards(Command::Up, way), [this, next] {
                                  camera().reveal(camera().spotAt(rectOf(cursor_ = next).centre()));
                              }});
    }
    const Ui::State state =
        ui.add({.id = "map",
                .rect = rect,
                .activate = [this] { place(cursor_); },
                .offers = offers,
                .onPointer = [this](const Pointer& pointer) { return onPointer(pointer); },
                .purport = Purport::Board,
                .label = "The maze as it is read"});
    if (state.focused) canvas.tell(placeInWords(level_.grid, cursor_));
    offerZoom(ui, camera());
    picture_ ? picture_->draw(canvas, rect, level_.grid)
             : map_.draw(canvas, rect, analysis_.scene(level_.grid));
    if (!canvas.isPainting()) return;
    const Canvas::Clip clip(canvas, rect.inset(-3));
    picture_ ? drawOverPicture(canvas) : drawSymbols(canvas, rect);
    if (tool_ != Tool::Crop && (state.focused || state.hovered))
        canvas.outline(rectOf(cursor_).inset(-2), 4, 2, canvas[picture_ ? Ink::Solver : Ink::Text]);
}

bool ImportScreen::onPointer(const Pointer& pointer) {
    const auto gesture = finger_.follow(pointer);
    if (drag_.handle(camera(), pointer, false)) {
        cropping_.reset();
        return true;
    }
    const bool isPress = pointer.kind == Pointer::Kind::Down && pointer.button == Pointer::Button::Left;
    if (tool_ == Tool::Crop) {
        if (!isPress && !cropping_) return false;
        cropping_ = {isPress ? pointer.at : cropping_->first, pointer.at};
        if (pointer.kind != Pointer::Kind::Up) return true;
        ReadOptions options = source_.options;
        options.crop = picture_->cropBetween(std::exchange(cropping_, std::nullopt)->first, pointer.at);
        if (options.crop) readWith(std::move(options));
        return true;
    }
    const Cell cell = picture_ ? picture_->cellAt(pointer.at) : camera().cellAt(pointer.at);
    if (!level_.grid.contains(cell)) return false;
    if (pointer.isTouch ? gesture && !gesture->swipe : isPress) place(cell);
    return std::exchange(cursor_, cell) != cell;
}

void ImportScreen::drawOverPicture(Canvas& canvas) const {
    if (cropping_) {
        const auto [from, to] = *cropping_;
        canvas.outline({std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x),
                        std::abs(to.y - from.y)},
                       2, 2, canvas[Ink::Solver]);
    }
    if (!mapping_) return;
    const auto drawEndpoint = [&](Cell cell, std::string_view sprite, Ink ink) {
        canvas.rounded(Rect::around(rectOf(cell).centre(), 24, 24), 12, canvas[Ink::Page]);
        canvas.sprite(sprite, rectOf(cell).centre(), 20, canvas[ink]);
    };
    for (const Cell exit : mapping_->exits()) drawEndpoint(exit, "exit", Ink::Solver);
    if (const auto start = mapping_->start()) drawEndpoint(*start, "ball", Ink::Player);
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
        canvas.text(shownName(kind), camera.rectOf(cell, cell),
                    {.size = size, .face = Face::Bold, .align = Align::Centre, .isOnTile = true});
    });
}

void ImportScreen::drawStatus(Canvas& canvas, Rect row) const {
    const auto& stats = analysis_.lint.stats;
    if (tool_ == Tool::Crop) return statusLine(canvas, row, "Drag a box round the maze.", Ink::Player);
    if (!problem_.empty()) return statusLine(canvas, row, problem_, Ink::Warning);
    if (!mapping_->start()) return statusLine(canvas, row, "Choose the start on the map.", Ink::Player);
    if (mapping_->exits().empty()) return statusLine(canvas, row, "Choose an exit on the map.", Ink::Player);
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
    if (tool_ == Tool::Crop) return;
    if (!mapping_->place(tool_ == Tool::Start ? Tile::Start : Tile::Exit, cell))
        return context().toast("That is a wall. The list says which symbols are.");
    tool_ = Tool::Exits;
    changed();
}

void ImportScreen::proceed() {
    LevelSource source =
        isAsRead_ ? source_
                  : LevelSource{.text = writeLevel(level_),
                                .name = source_.title({}),
                                .imported = std::make_shared<const Imported>(Imported{source_, *mapping_})};
    source.isConfirmed = true;
    Context& around = context();
    const std::pair how(purpose_, plan_);
    // The editor below may hold work, and asks about that itself.
    if (purpose_ == Purpose::Edit) around.shell.close();
    openLevel(around, std::move(source), how.first, how.second);
}

void ImportScreen::saveAs() {
    Level level = level_;
    level.header.title = source_.title(level.header);
    context().shell.open<EditorScreen>(LevelSource{}, level).saveAs();
}

}  // namespace clew
