#include "ui/screens/build/build_screen.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "formats/build_text.hpp"
#include "game/play/verdict.hpp"
#include "ui/screens/build/build_finish_screen.hpp"
#include "ui/screens/build/build_panels.hpp"
#include "ui/screens/dialog.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/navigation.hpp"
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

BuildScreen::BuildScreen(Context& context, LevelSource source, PuzzlePtr puzzle, PlayMode mode)
    : LevelScreen(context, source),
      builder_({context.saves, context.workers, context.waiting, context.schedule}, std::move(source),
               std::move(puzzle), mode),
      cursor_(builder_.board().cell(builder_.board().start())),
      inside_(areaInsideWalls(builder_.board().grid(), cursor_)) {
    builder_.onNews([this](Builder::News news) { tell(news); });
    focus() = {.widget = "map", .home = "map"};
    if (!builder_.walls().empty()) context.toast("Your walls are where you left them.");
    if (const std::string& shown = logbook().source().runToWatch; !shown.empty()) {
        for (const Cell wall : readBuild(shown, builder_.board()).value_or(Build())) builder_.toggle(wall);
    }
}

void BuildScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    offerCommands(ui);
    Rect page = drawBuildBar(canvas, builder_);
    drawOpening(canvas, page);
    const std::array changes{
        BarChange{Command::Walk, "Move"},
        BarChange{Command::Restart, "Clear"},
        BarChange{Command::TakeBack, "", false, "Takes back the last change to the walls"},
        BarChange{Command::Hint, builder_.searchInView() != nullptr ? "Fade search" : "Show search", false,
                  "The solver's way and dead ends on this build. It is free"},
        BarChange{Command::Nudge, "Reveal a wall", false,
                  "One wall of a best build. It costs no stars, but your best is marked as aided"},
        BarChange{Command::Menu, menuLabel()}};
    levelBar(ui, page, BuildBar, changes);
    drawStatus(canvas, statusRow(canvas, page));
    const Rect side = canvas.isNarrow() ? page.takeBottom(88, 4) : page.takeRight(216, 16).inset(8, 0);

    ui.add({.id = "map", .rect = page, .onPointer = [this](const Pointer& pointer) {
                return onPointer(pointer);
            }});
    map_.draw(canvas, page, builder_, builder_.isRunning() ? std::nullopt : std::optional(cursor_));
    composeSide(ui, side);
    liveReload_.drawProblem(canvas, page);
}

void BuildScreen::composeSide(Ui& ui, Rect rect) {
    const bool isNarrow = ui.canvas().isNarrow();
    if (!isNarrow) rect = rect.middle(rect.width, builder_.board().header().strategy.peek ? 364 : 346);
    panel(ui.canvas(), rect);
    rect = rect.inset(isNarrow ? 3 : 14);
    drawBuildKit(ui.canvas(), rect, builder_);
    Button go =
        keyedButton(ui, Command::Go, [this] { builder_.isRunning() ? builder_.skip() : builder_.go(); });
    go.kind = Button::Kind::Primary;
    if (builder_.isRunning()) go.label = "Skip";
    button(ui, isNarrow ? rect.inset(8, 14) : rect.takeBottom(46), go);
}

void BuildScreen::drawStatus(Canvas& canvas, Rect row) const {
    const auto say = [&](std::string_view text, Ink ink) { statusLine(canvas, row, text, ink); };
    if (builder_.isRunning()) return say("Any key, or a tap, skips to the end.", Ink::Muted);
    if (!builder_.unbuilt()) return say("This level has no way out.", Ink::Error);
    if (logbook().isWatched())
        return say("This build came with the link. Press Go to watch it, or move a wall to take your turn.",
                   Ink::Text);
    if (builder_.awaitsNudge()) return say("Your wall comes as soon as best is worked out.", Ink::Text);
    if (builder_.showsTry()) {
        const bool awaitsStars = builder_.stars() > 0 && !builder_.best();
        return say(
            fmt::format(fmt::runtime(awaitsStars ? "{}. Your stars come when best is worked out." : "{}."),
                        verdict(builder_)),
            builder_.lastTry()->steps ? Ink::Text : Ink::Error);
    }
    if (const Trace* search = builder_.searchInView()) {
        if (!search->solution.solved)
            return say("This build leaves no way out, and one must remain.", Ink::Error);
        using Symbol = LegendEntry::Symbol;
        return drawLegend(canvas, row,
                          std::array{LegendEntry{Symbol::Route, "The solver's way on this build"},
                                     LegendEntry{Symbol::DeadEnd, deadEndsOf(*search)}});
    }
    if (builder_.best() == builder_.unbuilt())
        return say("No wall slows the solver here, so this level cannot be finished.", Ink::Error);
    const std::string& note = builder_.board().header().note;
    say(note.empty()
            ? "Place your walls where they slow the solver most, and press Go. A way out must remain."
            : note,
        Ink::Text);
}

void BuildScreen::offerCommands(Ui& ui) {
    if (builder_.isRunning()) {
        ui.capture([this](const Press& press) {
            if (!press.repeat) builder_.skip();
        });
    }
    for (const Direction way : allDirections)
        ui.offer(towards(Command::WalkUp, way), [this, &ui, way] { moveCursor(ui, way); });
    ui.offer(Command::PlaceWall, [this] { toggle(cursor_); });
    ui.offer(Command::LiftWall, [this] { lift(cursor_); });
    ui.offer(Command::TakeBack, [this] { takesTurn() ? void() : builder_.undo(); });
    ui.offer(Command::Hint, [this] { builder_.hint(); });
    ui.offer(Command::Nudge, [this] { takesTurn() ? void() : askForNudge(); });
    ui.offer(Command::Restart, [this] { takesTurn() ? void() : builder_.clear(); });
    offerCommonCommands(ui, map_.camera());
}

std::vector<Button> BuildScreen::restartButtons(Ui& ui, const Callback& before) {
    std::vector buttons{keyedButton(ui, Command::Restart, [this, before] {
        before();
        builder_.clear();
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
    const bool isOnMap = builder_.board().grid().contains(cell);
    const bool moved = inside_.contains(cell) && std::exchange(cursor_, cell) != cell;
    if (!acts) return moved;
    if (builder_.isRunning()) {
        builder_.skip();
    } else if (isOnMap) {
        pointer.button == Pointer::Button::Right ? lift(cell) : toggle(cell);
    }
    return true;
}

void BuildScreen::toggle(Cell cell) {
    if (!takesTurn()) builder_.toggle(cell);
}

void BuildScreen::lift(Cell cell) {
    if (builder_.hasWall(cell)) toggle(cell);
}

void BuildScreen::askForNudge() {
    if (logbook().isTest() || logbook().record().answerShown) return builder_.nudge();
    context().shell.open<Dialog>(
        Dialog::Spec{.title = "Reveal a wall?",
                     .body = "It places one wall of a best build, and costs no stars. But from now on, your "
                             "best on this level is marked as aided.",
                     .choices = {{"take", "Take it", [this] { builder_.nudge(); }, Command::Nudge}}});
}

void BuildScreen::openLab() {
    const LevelSource source{.name = title(), .borrowedScenery = scenery()};
    withPuzzle(context(), built(builder_.board(), builder_.walls()), [this, source](const PuzzlePtr& puzzle) {
        builder_.noteSearch(puzzle->trace.solution);
        LabScreen::open(context(), source, puzzle, std::nullopt);
    });
}

void BuildScreen::tell(Builder::News news) {
    using News = Builder::News;
    switch (news) {
        case News::Placed: return context().play(Sound::Step);
        case News::Lifted: return context().play(Sound::WindBack);
        case News::NoPlaceForWall:
            context().toast("A wall can stand only on plain floor or ice.");
            [[fallthrough]];
        case News::Refused:
        case News::FellShort: return context().play(Sound::Bump);
        case News::Helped: return context().play(Sound::Hint);
        case News::NothingToGive: return context().toast("No wall slows the solver here.");
        case News::Finished: break;
    }
    context().host.announce(finishedLine(builder_));
    context().play(builder_.stars() > 1 ? Sound::Triumph : Sound::Finish);
    // A try that is worse than an earlier one does not break off the building.
    const auto& own = logbook().record().best;
    const bool isOwnBest = !own || builder_.lastTry()->steps >= own->score;
    if (isOwnBest && builder_.showsTry() && &context().shell.top() == this && !context().waiting.isOn())
        context().shell.open<BuildFinishScreen>(builder_);
}

void BuildScreen::tick() {
    if (takeStale()) builder_.catchUp();
    builder_.tick();
    if (context().waiting.isOn() || &context().shell.top() != this) return;
    liveReload_.tick(context(), builder_.source(), [this](const PuzzlePtr& puzzle) {
        open(context(), builder_.source(), puzzle, PlayMode::Recorded);
        context().toast("Reloaded from the file. Each version keeps its own walls.");
    });
}

}  // namespace clew
