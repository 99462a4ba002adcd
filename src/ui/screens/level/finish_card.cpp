#include "ui/screens/level/finish_card.hpp"

#include "ui/screens/menus/calendar_screen.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/packs/story_screen.hpp"
#include "ui/screens/transfer/sharing.hpp"
#include "ui/shell/context.hpp"

namespace clew {

void finishCard(Ui& ui, Rect& page, const RecordKeeper& keeper, const Outcome& outcome,
                std::span<const Button> buttons) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().finish;
    const float buttonsHeight =
        buttons.size() > sizes.buttonsInARow ? 2 * sizes.buttonRow + 5 : sizes.buttonRow;
    Rect card =
        page.takeBottom(sizes.height + buttonsHeight, sizes.gap).inset(canvas.metrics().level.cardInset, 0);
    panel(canvas, card);
    card = card.inset(sizes.paddingAcross, sizes.paddingDown);
    if (canvas.metrics().packsButtons) buttonGrid(ui, card.takeBottom(buttonsHeight, 4), buttons, 3);
    stars(canvas, card.takeLeft(sizes.starsWidth, sizes.starsGap).centre(), sizes.star, outcome.stars);
    if (!canvas.metrics().packsButtons) {
        Rect row = card.takeBottom(buttonsHeight, 6);
        buttonRow(ui, row, buttons, Align::Left);
    }
    Rect headline = card.takeTop(sizes.headline);
    headline.takeLeft(
        canvas.text(outcome.verdict, headline, {.size = sizes.headlineText, .face = Face::Bold}), 16);
    if (keeper.isNewBest() && canvas.metrics().showsAsides)
        canvas.text("New best", headline, {.size = 15, .ink = Ink::Player, .face = Face::Bold});
    canvas.paragraph(outcome.advice, card, {.size = sizes.adviceText, .ink = Ink::Muted});
}

std::vector<Button> nextButtons(Context& context, const RecordKeeper& keeper, const Board& board,
                                const std::string& run) {
    const LevelSource& source = keeper.source();
    const auto primary = [](std::string label, Callback action) {
        return Button{"next", std::move(label), std::move(action), Button::Kind::Primary};
    };
    if (keeper.isWatched()) return {primary("Your turn", [&context, &source] { takeTurn(context, source); })};
    if (keeper.isTest())
        return {primary("Back to the editor", [&context] { context.shell.closeActivities(); })};
    if (source.day)
        return {primary("Calendar", [&context] { CalendarScreen::returnTo(context); }),
                shareButton(context, *source.day)};
    const char* label = StoryScreen::follows(source) ? "Go on"
                        : source.nextInPack()        ? "Next level"
                                                     : "More levels";
    std::vector buttons{primary(label, [&context, &keeper] { StoryScreen::goOn(context, keeper); })};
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
