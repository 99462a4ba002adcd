#include "ui/screens/menus/title_screen.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/words.hpp"
#include "game/library/progress.hpp"
#include "ui/screens/menus/calendar_screen.hpp"
#include "ui/screens/menus/help_screen.hpp"
#include "ui/screens/menus/new_maze_screen.hpp"
#include "ui/screens/menus/settings_screen.hpp"
#include "ui/screens/menus/workshop_screen.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/packs/pack_screen.hpp"
#include "ui/screens/transfer/not_saved.hpp"
#include "ui/shell/context.hpp"

namespace clew {

void TitleScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().title;
    const bool isLow = canvas.metrics().isLow;
    const float height = isLow ? 268 : 520;
    canvas.needHeight(height);
    Rect page = canvas.bounds().middle(std::min(canvas.bounds().width - sizes.margins, sizes.width), height);
    const float rim = std::min(page.y - canvas.bounds().y, 64.0F);
    for (const Rect band : {canvas.bounds().takeTop(rim), canvas.bounds().takeBottom(rim)})
        frieze(canvas, band, std::min(rim * 0.6F, 22.0F));
    Rect menu = isLow ? page : page.takeLeft(std::min(400.0F, page.width), 56);
    Rect row = menu.takeBottom(canvas.control());
    Rect name = isLow ? menu.takeLeft(290, 16).middle(290, 126) : menu.takeTop(126, 38);
    hasBeenPainted_ |= canvas.isPainting();
    if (vignette_ && canvas.isPainting() && canvas.metrics().showsAsides) vignette_->draw(canvas, page);

    Rect logo = name.takeTop(96);
    canvas.sprite("ball", logo.takeLeft(78, 14).centre(), 92, canvas[Ink::Player]);
    canvas.text("Clew", logo, {.size = 72, .face = Face::Bold});
    canvas.text("Unroll your thread. Outwit the solver.", name,
                {.size = sizes.taglineText, .ink = Ink::Muted});
    button(ui, isLow ? menu.takeTop(56, 8) : menu.takeTop(64, 16), playButton());

    Context& game = context();
    const auto way = [](std::string id, std::string label, std::string detail, Callback action) {
        return Button{.id = std::move(id),
                      .label = std::move(label),
                      .action = std::move(action),
                      .detail = std::move(detail)};
    };
    buttonColumn(ui, menu,
                 std::array{way("levels", "Levels", "The campaign",
                                [&game] { game.shell.open<PackScreen>(game.campaign(), Purpose::Play); }),
                            way("daily", "Daily puzzle",
                                streak_ > 0 ? plural(streak_, "Streak: {} day", "Streak: {} days")
                                            : "A new one each day",
                                [&game] { game.shell.open<CalendarScreen>(); }),
                            way("new-maze", "New maze", "Endless",
                                [&game] { game.shell.open<NewMazeScreen>(Purpose::Play); })},
                 isLow ? 44 : 52);

    constexpr auto quiet = Button::Kind::Quiet;
    std::vector others{Button{"workshop", "Workshop", [&game] { game.shell.open<WorkshopScreen>(); }, quiet},
                       Button{"help", "How to play", [&game] { game.shell.open<HelpScreen>(); }, quiet},
                       Button{"settings", "Settings", [&game] { game.shell.open<SettingsScreen>(); }, quiet}};
    if (game.canQuit()) others.push_back({"quit", "Quit", [&game] { askToQuit(game); }, quiet});
    buttonRow(ui, row, others, isLow ? Align::Right : Align::Left);
}

Button TitleScreen::playButton() {
    const bool continues = hasPlayed_ && wayOn_;
    return {.id = "play",
            .label = continues ? "Continue" : "Play",
            .action = [this] { play(); },
            .kind = Button::Kind::Primary,
            .detail = wayOn_.value_or("The daily puzzle")};
}

std::optional<Recent> TitleScreen::levelInPlay(const std::optional<Recent>& recent) const {
    if (!recent || recent->id.empty() || !recent->isStillThere()) return std::nullopt;
    return firstUnfinished({*recent}, context().saves);
}

Task<std::vector<Recent>> TitleScreen::listingWaysOnFrom(std::optional<Recent> recent) const {
    Context& game = context();
    return listingWaysOn(std::move(recent), game.campaign(), game.settings().place,
                         resolved(game.myLevels()));
}

void TitleScreen::play() {
    Context& game = context();
    const std::optional<Recent> recent = game.saves.recentWithText();
    if (const auto level = levelInPlay(recent)) return openRecent(game, *level);
    game.waiting.on("Looking for levels…", listingWaysOnFrom(recent),
                    [&game](const std::vector<Recent>& levels) {
                        if (levels.empty())
                            return game.toast("The bundled levels are missing. Install Clew again.",
                                              Toasts::Kind::Problem);
                        if (const auto next = firstUnfinished(levels, game.saves))
                            return openRecent(game, *next);
                        game.shell.open<CalendarScreen>();
                    });
}

void TitleScreen::tick() {
    Context& game = context();
    if (!vignette_) {
        game.schedule.animate();
        if (hasBeenPainted_)
            vignette_.emplace(Recipe{.rows = 11, .cols = 13, .style = MazeStyle::Kruskal, .seed = 7}, 5,
                              true);
    }
    if (std::exchange(isStale_, false)) refresh();
    draftOffer_.tick(game);
}

void TitleScreen::refresh() {
    Context& game = context();
    game.schedule.redraw();
    streak_ = streakOf(game.saves.diary(), game.host.now());
    const std::optional<Recent> recent = game.saves.recent();
    hasPlayed_ = recent.has_value();
    looking_ = {};
    wayOn_ = levelInPlay(recent).value_or(Recent()).title;
    if (!recent || !wayOn_->empty()) return;
    looking_ =
        game.workers.start(listingWaysOnFrom(recent->id.empty() ? game.saves.recentWithText() : recent),
                           [this](const std::vector<Recent>& levels) {
                               const auto next = firstUnfinished(levels, context().saves);
                               wayOn_ = next ? std::optional(next->title) : std::nullopt;
                           });
}

}  // namespace clew
