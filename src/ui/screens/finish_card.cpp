#include "ui/screens/finish_card.hpp"

#include "ui/screens/calendar_screen.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/screens/story_screen.hpp"
#include "ui/shell/context.hpp"

namespace clew {

Rect drawFinishCard(Canvas& canvas, Rect& page, const Logbook& logbook, const Outcome& outcome) {
    Rect card = page.takeBottom(124, 12).inset(8, 0);
    panel(canvas, card);
    card = card.inset(22, 14);
    stars(canvas, card.takeLeft(150, 22).centre(), 46, outcome.stars);
    const Rect row = card.takeBottom(36, 6);
    Rect headline = card.takeTop(32);
    headline.takeLeft(canvas.text(outcome.verdict, headline, {.size = 24, .face = Face::Bold}), 16);
    if (logbook.isNewBest())
        canvas.text("New best", headline, {.size = 15, .ink = Ink::Player, .face = Face::Bold});
    canvas.text(outcome.advice, card, {.ink = Ink::Muted});
    return row;
}

std::vector<Button> nextButtons(Context& context, const Logbook& logbook) {
    const LevelSource& source = logbook.source();
    const auto primary = [](std::string label, Callback action) {
        return Button{"next", std::move(label), std::move(action), Button::Kind::Primary};
    };
    if (logbook.isTest())
        return {primary("Back to the editor", [&context] { context.shell.closeActivities(); })};
    if (source.day)
        return {primary("Calendar", [&context] { CalendarScreen::returnTo(context); }),
                shareButton(context, *source.day)};
    if (const auto recipe = source.nextRecipe())
        return {primary("Next maze", [&context, recipe] { openEndless(context, *recipe, Purpose::Play); })};
    const char* label = StoryScreen::follows(source) ? "Go on"
                        : source.nextInPack()        ? "Next level"
                                                     : "More levels";
    return {primary(label, [&context, &logbook] { StoryScreen::goOn(context, logbook); })};
}

}  // namespace clew
