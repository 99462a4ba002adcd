#include "ui/screens/play/finish_screen.hpp"

#include <fmt/format.h>

#include "game/play/verdict.hpp"
#include "game/words.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/screens/pack_screen.hpp"
#include "ui/screens/play/score_bar.hpp"

namespace clew {
FinishScreen::FinishScreen(Context& context, PlayScreen& finished)
    : Screen(context, Role::Activity), finished_(finished), review_(context, finished.play(), retrying()) {}

std::string FinishScreen::title() const {
    return fmt::format("Finished {}", finished_.title());
}

std::function<void(std::size_t)> FinishScreen::retrying() {
    if (finished_.midend().isDark()) return nullptr;
    return [this](std::size_t prefix) {
        context().shell.close();
        finished_.midend().retryFrom(prefix);
    };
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
    Midend& midend = finished_.midend();
    card.takeLeft(canvas.text(advice(run, puzzle.par), card, {.ink = Ink::Muted}), 5);
    const bool scouts = midend.isDark() && run.stars(puzzle.par) < 3;
    if (scouts) canvas.text("What you have seen stays on the map.", card, {.ink = Ink::Muted});

    const auto close = [this] { context().shell.close(); };
    std::vector buttons{next(), keyedButton(ui, Command::Restart, [close, &midend] {
                            close();
                            midend.restart();
                        })};
    buttons.back().label = "Retry";
    if (midend.isDark())
        buttons.push_back({"blind", "Start blind", [this, close] { finished_.askToStartBlind(close); }});
    buttons.push_back(keyedButton(ui, Command::Lab, [this] { finished_.openLab(); }));
    buttons.back().detail.clear();
    buttons.push_back({"leave", "Leave", [this] { goBack(); }});
    buttonRow(ui, row, buttons, Align::Left);
    review_.compose(ui, page);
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

}  // namespace clew
