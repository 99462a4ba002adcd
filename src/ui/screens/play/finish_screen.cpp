#include "ui/screens/play/finish_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/play/verdict.hpp"
#include "ui/screens/play/score_bar.hpp"
#include "ui/shell/more_menu.hpp"

namespace clew {
FinishScreen::FinishScreen(Context& context, PlayScreen& finished)
    : Screen(context, Role::Activity),
      finished_(finished),
      race_(context, finished.play()),
      review_(context, finished.play(), retrying()) {}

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

FinishScreen::Act FinishScreen::act() const {
    if (!isRacing()) return Act::Result;
    return finished_.play().reactions().win().isOn() ? Act::Leaving : Act::Race;
}

void FinishScreen::tick() {
    act() == Act::Leaving ? finished_.session().tick() : race_.tick();
    if (const Act now = act(); std::exchange(act_, now) != now) context().schedule.dissolve();
    if (act_ == Act::Result) landing_.tick(context(), finished_.play().run().stars(finished_.puzzle()->par));
}

void FinishScreen::compose(Ui& ui) {
    const Counts final{finished_.play().run().score(), finished_.puzzle()->par.solverSteps};
    const LevelLayout layout = drawScoreBar(
        ui.canvas(), finished_.session(),
        act() == Act::Race ? Counts{race_.count(Race::Player), race_.count(Race::Solver)} : final);
    if (act() == Act::Result) return composeResult(ui, layout);
    ui.capture([this](const Press& press) {
        if (!press.repeat) race_.skip();
    });
    ui.add({.id = "map",
            .rect = ui.canvas().bounds(),
            .activate = [this] { race_.skip(); },
            .focusable = false,
            .label = "Skip the race"});
    ui.canvas().tell("You are out. Any key skips the race.");
    if (act() == Act::Leaving) return finished_.drawWinningMap(ui.canvas(), layout.page);
    // The card's room is kept, so that the maps stay where they are.
    Rect maps = layout.page;
    takeFinishCard(ui.canvas(), maps);
    race_.draw(ui.canvas(), maps);
}

void FinishScreen::composeResult(Ui& ui, LevelLayout layout) {
    const Run& run = finished_.play().run();
    const Puzzle& puzzle = *finished_.puzzle();
    WalkSession& session = finished_.session();
    const bool isWatched = session.keeper().isWatched();
    const int stars = run.stars(puzzle.par);
    const std::string help = run.hintCost() > 0 ? fmt::format("Help cost {}. ", grouped(run.hintCost())) : "";
    const Outcome outcome =
        isWatched ? Outcome{watchedVerdict(run, puzzle.par), "It came with the link, and sets no record."}
                  : Outcome{verdict(run, puzzle.par), help + advice(run, puzzle.par)};
    const auto close = [this] { context().shell.close(); };
    std::vector<Button> buttons = nextButtons(context(), session.keeper());
    if (!isWatched) {
        buttons.push_back(keyedButton(ui, Command::Restart, [close, &session] {
            close();
            session.restart();
        }));
        buttons.back().label = "Retry";
    }
    // Retry is in sight only while there is a star to gain.
    const std::size_t inSight =
        std::min(buttons.size() - (stars == 3 && !isWatched ? 1 : 0), mostChoices - 1 - review_.choices());
    if (session.isDark() && !isWatched)
        buttons.push_back({"blind", "Start blind", [this, close] { finished_.askToStartBlind(close); }});
    addShareRun(context(), session.keeper(), puzzle.board, run.moves(), buttons);
    buttons.push_back(keyedButton(ui, Command::Lab, [this] { finished_.openLab(); }));
    buttons.push_back({"leave", "Leave", [this] { goBack(); }});
    finishCard(ui, layout, session.keeper(), outcome, landing_,
               withMore(context(), std::move(buttons), inSight));
    review_.hasSlips() ? review_.compose(ui, layout) : race_.draw(ui.canvas(), layout.page);
}

}  // namespace clew
