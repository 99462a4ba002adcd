#include "ui/screens/play/finish_screen.hpp"

#include "game/play/verdict.hpp"
#include "game/words.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/screens/pack_screen.hpp"
#include "ui/screens/play/legend.hpp"
#include "ui/screens/play/score_bar.hpp"

namespace clew {
FinishScreen::FinishScreen(Context& context, PlayScreen& finished)
    : Screen(context, Role::Activity), finished_(finished) {
    replay();
    if (context.settings().reducedMotion) race_->hurry();
}

void FinishScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const Play& play = finished_.play();
    const Run& run = play.run();
    const Puzzle& puzzle = *play.puzzle();
    Rect page = drawScoreBar(canvas, finished_.midend());

    Rect card = page.takeBottom(124, 12).inset(8, 0);
    panel(canvas, card);
    card = card.inset(22, 14);
    stars(canvas, card.takeLeft(150, 22).centre(), 46, run.stars(puzzle.par));
    Rect row = card.takeBottom(36, 6);
    Rect headline = card.takeTop(32);
    headline.takeLeft(canvas.text(verdict(run, puzzle.par), headline, {.size = 24, .face = Face::Bold}), 16);
    if (finished_.midend().isNewBest())
        canvas.text("New best", headline, {.size = 15, .ink = Ink::Player, .face = Face::Bold});
    canvas.text(advice(run, puzzle.par), card, {.ink = Ink::Muted});

    Button again = keyedButton(ui, Command::Restart, [this] { retry(); });
    again.label = "Retry";
    Button lab = keyedButton(ui, Command::Lab, [this] { finished_.openLab(); });
    lab.detail.clear();
    const std::array buttons{next(), again, Button{"replay", "Replay", [this] { replay(); }}, lab,
                             Button{"leave", "Leave", [this] { goBack(); }}};
    offerZoom(ui, map_.camera());
    buttonRow(ui, row, buttons, Align::Left);

    using Symbol = LegendEntry::Symbol;
    Rect legend = page.takeBottom(20, 6).inset(8, 0);
    drawLegend(canvas, legend,
               std::array<LegendEntry, 3>{{{Symbol::Thread, "Your thread"},
                                           {Symbol::Route, "The solver's route"},
                                           {Symbol::DeadEnd, plural(puzzle.trace.solution.deadEnds,
                                                                    "{} dead end", "{} dead ends")}}});

    canvas.text(race_->isOver() ? "Both walks" : "Replaying both walks…", legend, {.face = Face::Bold});

    const auto onPointer = [this](const Pointer& pointer) {
        return drag_.handle(map_.camera(), pointer, true);
    };
    ui.add({.id = "map", .rect = page, .onPointer = onPointer, .focusable = false});
    map_.draw(canvas, page, race_->scene());
    const Canvas::Clip clip(canvas, page);
    drawSolver(canvas, map_.camera(), race_->solver());
    drawWalker(canvas, map_.camera(), race_->player());
}

Button FinishScreen::next() {
    const Midend& midend = finished_.midend();
    const auto primary = [](std::string label, Callback action) {
        return Button{"next", std::move(label), std::move(action), Button::Kind::Primary};
    };
    if (midend.mode() == Midend::Mode::Test) return primary("Back to the editor", [this] { goBack(); });
    if (const auto file = midend.nextFile()) {
        return primary("Next level", [this, next = LevelSource{.file = *file, .pack = midend.source().pack}] {
            openLevel(context(), next, Purpose::Play);
        });
    }
    if (const auto recipe = midend.nextRecipe())
        return primary("Next maze", [this, recipe] { openEndless(context(), *recipe, Purpose::Play); });
    return primary("More levels", [this] {
        goBack();
        if (dynamic_cast<PackScreen*>(&context().shell.top()) == nullptr)
            context().shell.open<PackScreen>(context().campaign(), Purpose::Play);
    });
}

void FinishScreen::retry() {
    context().shell.close();
    finished_.midend().restart();
}

void FinishScreen::replay() {
    race_.emplace(finished_.play().puzzle(), finished_.play().run(), context().schedule.now());
    map_.invalidate();
}

void FinishScreen::tick() {
    if (race_->isOver()) return;
    race_->advance(context().schedule.now());
    context().schedule.animate();
}

}  // namespace clew
