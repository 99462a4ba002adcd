#include "ui/screens/play/finish_screen.hpp"

#include <fmt/format.h>

#include "game/play/verdict.hpp"
#include "ui/screens/level/finish_card.hpp"
#include "ui/screens/play/score_bar.hpp"

namespace clew {
FinishScreen::FinishScreen(Context& context, PlayScreen& finished)
    : Screen(context, Role::Activity), finished_(finished), review_(context, finished.play(), retrying()) {}

std::string FinishScreen::title() const {
    return fmt::format("Finished {}", finished_.title());
}

std::function<void(std::size_t)> FinishScreen::retrying() {
    if (finished_.session().isDark() || finished_.keeper().isWatched()) return nullptr;
    return [this](std::size_t prefix) {
        context().shell.close();
        finished_.session().retryFrom(prefix);
    };
}

void FinishScreen::addRetries(Ui& ui, std::vector<Button>& buttons) {
    const auto close = [this] { context().shell.close(); };
    buttons.push_back(keyedButton(ui, Command::Restart, [this, close] {
        close();
        finished_.session().restart();
    }));
    buttons.back().label = "Retry";
    if (finished_.session().isDark())
        buttons.push_back({"blind", "Start blind", [this, close] { finished_.askToStartBlind(close); }});
}

void FinishScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const Play& play = finished_.play();
    const Run& run = play.run();
    const Puzzle& puzzle = *play.puzzle();
    Rect page = drawScoreBar(canvas, finished_.session());

    WalkSession& session = finished_.session();
    Outcome outcome{run.stars(puzzle.par), verdict(run, puzzle.par), advice(run, puzzle.par)};
    if (session.isDark() && outcome.stars < 3) outcome.advice += " What you have seen stays on the map.";

    std::vector<Button> buttons = nextButtons(context(), session.keeper(), puzzle.board, run.moves());
    if (session.keeper().isWatched()) {
        outcome = {outcome.stars, watchedVerdict(run, puzzle.par),
                   "It came with the link, and sets no record."};
    } else {
        addRetries(ui, buttons);
    }
    buttons.push_back(keyedButton(ui, Command::Lab, [this] { finished_.openLab(); }));
    buttons.back().detail.clear();
    buttons.push_back({"leave", "Leave", [this] { goBack(); }});
    finishCard(ui, page, session.keeper(), outcome, buttons);
    review_.compose(ui, page);
}

}  // namespace clew
