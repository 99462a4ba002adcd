#include "ui/screens/build/build_screen.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/play/spoken.hpp"
#include "game/play/verdict.hpp"
#include "notation/build_text.hpp"
#include "ui/screens/build/build_finish_screen.hpp"
#include "ui/screens/build/build_panels.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/play/legend.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/command_bar.hpp"

namespace clew {

namespace {

Area areaInsideWalls(const Grid& grid, Cell start) {
    Area area{start, start};
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            if (grid.at({row, col}) == Tile::Wall) continue;
            area = {{std::min(area.first.row, row), std::min(area.first.col, col)},
                    {std::max(area.last.row, row), std::max(area.last.col, col)}};
        }
    }
    return area;
}

}  // namespace

void BuildScreen::open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, PlayMode mode) {
    context.shell.closeActivities();
    context.shell.open<BuildScreen>(std::make_unique<BuildSession>(context.services(), source, puzzle, mode));
}

BuildScreen::BuildScreen(Context& context, std::unique_ptr<BuildSession> session)
    : LevelScreen(context, *session),
      session_(std::move(session)),
      cursor_(session_->board().cell(session_->board().start())),
      inside_(areaInsideWalls(session_->board().grid(), cursor_)) {
    focus() = {.widget = "map", .home = "map"};
    if (!session_->walls().empty()) context.toast("Your walls are where you left them.");
    if (const std::string& shown = keeper().source().runToWatch; !shown.empty()) {
        for (const Cell wall : readBuild(shown, session_->board()).value_or(Build())) session_->toggle(wall);
    }
}

void BuildScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    offerCommands(ui);
    LevelLayout layout = drawBuildBar(canvas, *session_);
    Rect& page = layout.page;
    drawOpening(canvas, page);
    const std::array changes{
        BarChange{Command::Walk, "Move"},
        BarChange{Command::Restart, "Clear", stage() < Stage::Later},
        BarChange{Command::TakeBack, "", stage() < Stage::Later, "Takes back the last change to the walls"},
        BarChange{Command::Hint, session_->searchInView() != nullptr ? "Fade search" : "Show search", false,
                  "The solver's way and dead ends on this build. It is free"},
        BarChange{Command::Nudge, "Reveal a wall", stage() < Stage::Later && !session_->lastTry(),
                  "One wall of a best build", true},
        BarChange{Command::Menu, menuLabel()}};
    levelBar(ui, layout.buttons(), BuildBar, changes);
    drawStatus(canvas, statusRow(canvas, page));
    const Rect side = canvas.metrics().stacks ? page.takeBottom(88, 4)
                      : layout.column         ? page.takeRight(124, 6)
                                              : page.takeRight(216, 16).inset(8, 0);

    using enum Command;
    ui.add({.id = "map",
            .rect = page,
            .onPointer = [this](const Pointer& pointer) { return onPointer(pointer); },
            .purport = Purport::Board,
            .label = fmt::format("The maze. The arrows move the cursor, and {} places a wall.",
                                 ui.keys().keyNameOf(PlaceWall)),
            .parts = ui.partsFor({WalkUp, WalkDown, WalkLeft, WalkRight, PlaceWall}, page)});
    if (canvas.keepsWords) tellOfMap(canvas);
    // After a tap, the cursor's pale wall would pass for a real one.
    const bool isByFinger = canvas.window().isTouched() && !ui.keys().usesController();
    map_.draw(canvas, page, *session_,
              session_->isRunning() || isByFinger ? std::nullopt : std::optional(cursor_));
    composeSide(ui, side);
    liveReload_.drawProblem(canvas, page);
}

void BuildScreen::tellOfMap(Canvas& canvas) const {
    std::vector<std::string> more;
    if (session_->hasWall(cursor_)) more.emplace_back("your wall");
    canvas.tell(placeInWords(session_->board().grid(), cursor_, 0, more));
    const Trace* search = session_->searchInView();
    if (search == nullptr || session_->isRunning() || !search->solution.solved) return;
    std::vector<Action> route(search->solution.route.size());
    std::ranges::transform(search->solution.route, route.begin(), actionOf);
    canvas.tell(fmt::format("The solver takes {}. Its way: {}.",
                            plural(search->solution.steps, "{} step", "{} steps"), movesInWords(route)));
}

void BuildScreen::composeSide(Ui& ui, Rect rect) {
    const bool stacks = ui.canvas().metrics().stacks;
    if (ui.canvas().metrics().showsAsides)
        rect = rect.middle(rect.width, session_->board().header().strategy.peek ? 364 : 346);
    panel(ui.canvas(), rect);
    rect = rect.inset(ui.canvas().metrics().build.padding);
    drawBuildKit(ui.canvas(), rect, *session_);
    Button go =
        keyedButton(ui, Command::Go, [this] { session_->isRunning() ? session_->skip() : session_->go(); });
    go.kind = Button::Kind::Primary;
    if (session_->isRunning()) go.label = "Skip";
    button(ui, stacks ? rect.inset(6, 14) : rect.takeBottom(46), go);
}

void BuildScreen::drawStatus(Canvas& canvas, Rect row) const {
    const auto say = [&](std::string_view text, Ink ink) { statusLine(canvas, row, text, ink); };
    if (session_->isRunning()) return say("Any key, or a tap, skips to the end.", Ink::Muted);
    if (!session_->unbuilt()) return say("This level has no way out.", Ink::Error);
    if (keeper().isWatched())
        return say("This build came with the link. Press Go to watch it, or move a wall to take your turn.",
                   Ink::Text);
    if (session_->awaitsNudge()) return say("Your wall comes as soon as best is worked out.", Ink::Text);
    if (session_->shutsWayOut()) return say("This build leaves no way out, and one must remain.", Ink::Error);
    if (session_->showsTry()) {
        const bool awaitsStars = session_->stars() > 0 && !session_->best();
        return say(
            fmt::format(fmt::runtime(awaitsStars ? "{}. Your stars come when best is worked out." : "{}."),
                        verdict(*session_)),
            Ink::Text);
    }
    if (const Trace* search = session_->searchInView()) {
        using Symbol = LegendEntry::Symbol;
        return drawLegend(canvas, row,
                          std::array{LegendEntry{Symbol::Route, "The solver's way on this build"},
                                     LegendEntry{Symbol::DeadEnd, deadEndsOf(*search)}});
    }
    if (session_->best() == session_->unbuilt())
        return say("No wall slows the solver here, so this level cannot be finished.", Ink::Error);
    const std::string& note = session_->board().header().note;
    say(note.empty()
            ? "Place your walls where they slow the solver most, and press Go. A way out must remain."
            : note,
        Ink::Text);
}

void BuildScreen::offerCommands(Ui& ui) {
    if (session_->isRunning()) {
        ui.capture([this](const Press& press) {
            if (!press.repeat) session_->skip();
        });
    }
    for (const Direction way : allDirections)
        ui.offer(towards(Command::WalkUp, way), [this, &ui, way] { moveCursor(ui, way); });
    ui.offer(Command::PlaceWall, [this] { toggle(cursor_); });
    ui.offer(Command::LiftWall, [this] { lift(cursor_); });
    ui.offer(Command::TakeBack, [this] { takesTurn() ? void() : session_->undo(); });
    ui.offer(Command::Hint, [this] { session_->hint(); });
    ui.offer(Command::Nudge, [this] { takesTurn() ? void() : session_->nudge(); });
    ui.offer(Command::Restart, [this] { takesTurn() ? void() : session_->clear(); });
    offerCommonCommands(ui, map_.camera());
}

std::vector<Button> BuildScreen::restartButtons(Ui& ui, const Callback& before) {
    std::vector buttons{keyedButton(ui, Command::Restart, [this, before] {
        before();
        session_->clear();
    })};
    buttons[0].label = "Clear the walls";
    return buttons;
}

void BuildScreen::moveCursor(const Ui& ui, Direction direction) {
    const bool strides = ui.isHeld(Command::Run) && !ui.keys().usesController();
    for (int left = strides ? 5 : 1; left > 0 && inside_.contains(neighbour(cursor_, direction)); --left)
        cursor_ = neighbour(cursor_, direction);
    map_.camera().reveal(spotOf(cursor_));
}

bool BuildScreen::onPointer(const Pointer& pointer) {
    // A finger builds only when it lifts, as it may be going to drag the map.
    const auto gesture = finger_.follow(pointer);
    const bool acts = pointer.isTouch ? gesture && !gesture->swipe : pointer.kind == Pointer::Kind::Down;
    if (drag_.handle(map_.camera(), pointer, pointer.isTouch) && !acts) return true;
    const Cell cell = map_.camera().cellAt(pointer.at);
    const bool isOnMap = session_->board().grid().contains(cell);
    const bool moved = inside_.contains(cell) && std::exchange(cursor_, cell) != cell;
    if (!acts) return moved;
    if (session_->isRunning()) {
        session_->skip();
    } else if (isOnMap) {
        pointer.button == Pointer::Button::Right ? lift(cell) : toggle(cell);
    }
    return true;
}

void BuildScreen::toggle(Cell cell) {
    if (!takesTurn()) session_->toggle(cell);
}

void BuildScreen::lift(Cell cell) {
    if (session_->hasWall(cell)) toggle(cell);
}

void BuildScreen::openLab() {
    const LevelSource source{.name = title(), .borrowedScenery = scenery()};
    withPuzzle(context(), built(session_->board(), session_->walls()),
               [this, source](const PuzzlePtr& puzzle) {
                   session_->noteSearch(puzzle->trace.solution);
                   LabScreen::open(context(), source, puzzle, std::nullopt);
               });
}

void BuildScreen::onFinished() {
    context().host.announce(finishedLine(*session_));
    // A try that is worse than an earlier one does not break off the building.
    const auto& own = keeper().record().best;
    const bool isOwnBest = !own || session_->lastTry()->steps >= own->score;
    if (isOwnBest && session_->showsTry() && &context().shell.top() == this && !context().waiting.isOn()) {
        context().shell.open<BuildFinishScreen>(*session_);
    } else {
        context().play(Sound::Stars, session_->stars());
    }
}

void BuildScreen::onReloaded(const PuzzlePtr& puzzle) {
    LevelScreen::onReloaded(puzzle);
    context().toast("Reloaded from the file. Each version keeps its own walls.");
}

}  // namespace clew
