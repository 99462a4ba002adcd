#include "ui/screens/play/finish_screen.hpp"

#include "game/play/verdict.hpp"
#include "game/words.hpp"
#include "ui/platform/bindings.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/screens/pack_screen.hpp"
#include "ui/screens/play/legend.hpp"
#include "ui/screens/play/score_bar.hpp"

namespace clew {
namespace {

Recipe following(Recipe recipe) {
    ++recipe.seed;
    return recipe;
}

}  // namespace

FinishScreen::FinishScreen(Shell& shell, PlayScreen& finished, bool isNewBest)
    : Screen(shell, Role::Activity), finished_(finished), isNewBest_(isNewBest) {
    if (const auto& pack = finished.source().pack) {
        nextFile_ = pack->after(finished.source().file);
        if (nextFile_)
            shell.saves().keep(
                {.title = pack->caption(*nextFile_), .file = *nextFile_, .pack = pack->folder});
    }
    if (const auto& recipe = finished.source().recipe) shell.saves().keep(following(*recipe));
    replay();
    if (shell.settings().reducedMotion) race_->hurry();
}

void FinishScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const Play& play = finished_.play();
    const Run& run = play.run();
    const Puzzle& puzzle = *play.puzzle();
    Rect page = drawScoreBar(canvas, finished_.source(), play, finished_.best());

    Rect card = page.takeBottom(124, 12).inset(8, 0);
    panel(canvas, card);
    card = card.inset(22, 14);
    stars(canvas, card.takeLeft(150, 22).centre(), 46, run.stars(puzzle.par));
    Rect row = card.takeBottom(36, 6);
    Rect headline = card.takeTop(32);
    headline.takeLeft(canvas.text(verdict(run, puzzle.par), headline, {.size = 24, .face = Face::Bold}), 16);
    if (isNewBest_) canvas.text("New best", headline, {.size = 15, .ink = Ink::Player, .face = Face::Bold});
    canvas.text(advice(run, puzzle.par), card, {.ink = Ink::Muted});

    const auto& keys = shell().settings().keys;
    const std::array buttons{next(),
                             Button{.label = "Retry",
                                    .action = [this] { retry(); },
                                    .detail = labelOf(Control::Restart, keys, shell().usesController())},
                             Button{"Replay", [this] { replay(); }},
                             Button{"Solver lab", [this] { finished_.openLab(); }},
                             Button{"Leave", [this] { goBack(); }}};
    buttonRow(ui, row, buttons, Align::Left);

    using Symbol = LegendEntry::Symbol;
    Rect legend = page.takeBottom(20, 6).inset(8, 0);
    drawLegend(
        canvas, legend,
        std::array<LegendEntry, 3>{{{Symbol::Thread, "Your thread"},
                                    {Symbol::Route, "The solver's route"},
                                    {Symbol::DeadEnd, counted(puzzle.trace.solution.deadEnds, "dead end")}}});

    canvas.text(race_->isOver() ? "Both walks" : "Replaying both walks…", legend, {.face = Face::Bold});

    const auto onPointer = [this](const Pointer& pointer) {
        return drag_.handle(map_.camera(), pointer, true);
    };
    ui.add({.id = "Map", .rect = page, .onPointer = onPointer, .focusable = false});
    map_.draw(canvas, page, race_->scene());
    const Canvas::Clip clip(canvas, page);
    drawSolver(canvas, map_.camera(), race_->solver());
    drawWalker(canvas, map_.camera(), race_->player());
}

Button FinishScreen::next() {
    const LevelSource& source = finished_.source();
    const auto primary = [](std::string label, Callback action) {
        return Button{std::move(label), std::move(action), Button::Kind::Primary};
    };
    if (finished_.mode() == PlayScreen::Mode::Test)
        return primary("Back to the editor", [this] { goBack(); });
    if (nextFile_) {
        return primary("Next level", [this, &source] {
            openLevel(shell(), {.file = *nextFile_, .pack = source.pack}, Purpose::Play);
        });
    }
    if (source.recipe)
        return primary("Next maze",
                       [this, &source] { openEndless(shell(), following(*source.recipe), Purpose::Play); });
    return primary("More levels", [this] {
        goBack();
        if (dynamic_cast<PackScreen*>(&shell().top()) == nullptr)
            shell().open<PackScreen>(shell().campaign(), Purpose::Play);
    });
}

bool FinishScreen::onPress(const Press& press) {
    const auto control = controlFor(press, shell().settings().keys);
    if (control == Control::Restart) retry();
    if (control == Control::Lab) finished_.openLab();
    return control == Control::Restart || control == Control::Lab || zoomByKey(map_.camera(), press);
}

void FinishScreen::retry() {
    shell().close();
    finished_.restart();
}

void FinishScreen::replay() {
    race_.emplace(finished_.play().puzzle(), finished_.play().run(), shell().now());
    map_.invalidate();
}

void FinishScreen::tick() {
    if (race_->isOver()) return;
    race_->advance(shell().now());
    shell().redraw();
    shell().wakeNextFrame();
}

}  // namespace clew
