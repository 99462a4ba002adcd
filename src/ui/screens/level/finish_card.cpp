#include "ui/screens/level/finish_card.hpp"

#include <algorithm>
#include <utility>

#include "ui/screens/menus/calendar_screen.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/packs/story_screen.hpp"
#include "ui/screens/transfer/sharing.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/stars.hpp"

namespace clew {

void StarLanding::tick(Context& context, int stars) {
    Schedule& schedule = context.schedule;
    if (cue_ && !cue_->isOn()) return;
    stars_ = stars;
    if (!cue_) cue_.emplace(schedule.now(), schedule.reducesMotion() ? Duration() : stars * timeForAStar);
    cue_->advance(schedule.now());
    if (landed() >= 1 && !std::exchange(hasSounded_, true)) context.play(Sound::Stars, stars);
    schedule.animate();
}

Rect takeFinishCard(const Canvas& canvas, Rect& page) {
    const auto& sizes = canvas.metrics().finish;
    const Rect strip =
        page.takeBottom(sizes.height + (canvas.metrics().isLow ? 0 : sizes.buttonRow), sizes.gap);
    return strip.middle(std::min(strip.width, sizes.width), strip.height);
}

void finishCard(Ui& ui, LevelLayout& layout, const RecordKeeper& keeper, const Outcome& outcome,
                const StarLanding& landing, std::span<const Button> buttons) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().finish;
    Rect card = takeFinishCard(canvas, layout.page);
    panel(canvas, card);
    card = card.inset(sizes.paddingAcross, sizes.paddingDown);
    if (layout.column) {
        Rect rows = layout.column->takeBottom(2 * sizes.buttonRow + 5, 5);
        buttonStrip(ui, rows.takeTop(sizes.buttonRow, 5), buttons.first(1));
        buttonStrip(ui, rows, buttons.subspan(1));
    } else if (canvas.metrics().packsButtons) {
        buttonStrip(ui, card.takeBottom(sizes.buttonRow, 4), buttons);
    }
    stars(canvas, card.takeLeft(sizes.starsWidth, sizes.starsGap).centre(), sizes.star, landing.landed(),
          keeper.isAided());
    if (landing.isOver()) canvas.tell(starsInWords(static_cast<int>(landing.landed()), keeper.isAided()));
    if (!canvas.metrics().packsButtons) {
        Rect row = card.takeBottom(sizes.buttonRow, 6);
        buttonRow(ui, row, buttons, Align::Left);
    }
    Rect headline = card.takeTop(sizes.headline);
    headline.takeLeft(canvas.text(outcome.verdict, headline,
                                  {.size = sizes.headlineText, .face = Face::Bold, .isNews = true}),
                      16);
    if (keeper.isNewBest() && canvas.metrics().showsAsides)
        canvas.text("New best", headline, {.size = 15, .ink = Ink::Player, .face = Face::Bold});
    canvas.paragraph(outcome.advice, card, {.size = sizes.adviceText, .ink = Ink::Muted, .isNews = true});
}

std::vector<Button> nextButtons(Context& context, const RecordKeeper& keeper) {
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
    if (const auto recipe = source.nextRecipe())
        return {primary("Next maze", [&context, recipe] { openEndless(context, *recipe, Purpose::Play); })};
    return {primary(label, [&context, &keeper] { StoryScreen::goOn(context, keeper); })};
}

void addShareRun(Context& context, const RecordKeeper& keeper, const Board& board, const std::string& run,
                 std::vector<Button>& buttons) {
    if (context.machine.page == nullptr || keeper.isTest() || keeper.source().day) return;
    buttons.push_back({"share", "Share run", [&context, &board, run] {
                           share(context, board.level(), {.kind = Link::Kind::Level, .run = run});
                       }});
}

}  // namespace clew
