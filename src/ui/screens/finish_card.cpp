#include "ui/screens/finish_card.hpp"

#include "ui/screens/calendar_screen.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/screens/sharing.hpp"
#include "ui/screens/story_screen.hpp"
#include "ui/shell/context.hpp"

namespace clew {

void finishCard(Ui& ui, Rect& page, const Logbook& logbook, const Outcome& outcome,
                std::span<const Button> buttons) {
    Canvas& canvas = ui.canvas();
    const float buttonsHeight = canvas.pick(36, buttons.size() > 3 ? 93 : 44);
    Rect card =
        page.takeBottom(canvas.pick(88, 84) + buttonsHeight, canvas.pick(12, 4)).inset(canvas.pick(8, 0), 0);
    panel(canvas, card);
    card = card.inset(canvas.pick(22, 8), canvas.pick(14, 8));
    if (canvas.isNarrow()) buttonGrid(ui, card.takeBottom(buttonsHeight, 4), buttons, 3);
    stars(canvas, card.takeLeft(canvas.pick(150, 70), canvas.pick(22, 8)).centre(), canvas.pick(46, 22),
          outcome.stars);
    if (!canvas.isNarrow()) {
        Rect row = card.takeBottom(buttonsHeight, 6);
        buttonRow(ui, row, buttons, Align::Left);
    }
    Rect headline = card.takeTop(canvas.pick(32, 24));
    headline.takeLeft(
        canvas.text(outcome.verdict, headline, {.size = canvas.pick(24, 14), .face = Face::Bold}), 16);
    if (logbook.isNewBest() && !canvas.isNarrow())
        canvas.text("New best", headline, {.size = 15, .ink = Ink::Player, .face = Face::Bold});
    canvas.paragraph(outcome.advice, card, {.size = canvas.pick(14, 12), .ink = Ink::Muted});
}

std::vector<Button> nextButtons(Context& context, const Logbook& logbook, const Board& board,
                                const std::string& run) {
    const LevelSource& source = logbook.source();
    const auto primary = [](std::string label, Callback action) {
        return Button{"next", std::move(label), std::move(action), Button::Kind::Primary};
    };
    if (logbook.isWatched())
        return {primary("Your turn", [&context, &source] { takeTurn(context, source); })};
    if (logbook.isTest())
        return {primary("Back to the editor", [&context] { context.shell.closeActivities(); })};
    if (source.day)
        return {primary("Calendar", [&context] { CalendarScreen::returnTo(context); }),
                shareButton(context, *source.day)};
    const char* label = StoryScreen::follows(source) ? "Go on"
                        : source.nextInPack()        ? "Next level"
                                                     : "More levels";
    std::vector buttons{primary(label, [&context, &logbook] { StoryScreen::goOn(context, logbook); })};
    if (const auto recipe = source.nextRecipe())
        buttons = {
            primary("Next maze", [&context, recipe] { openEndless(context, *recipe, Purpose::Play); })};
    if (context.machine.page != nullptr)
        buttons.push_back({"share", "Share run", [&context, &board, run] {
                               share(context, board.level(), Link::Kind::Level, run);
                           }});
    return buttons;
}

}  // namespace clew
