#include "ui/screens/title_screen.hpp"

#include "game/view/playback.hpp"
#include "generators/generate.hpp"
#include "ui/screens/browser_screen.hpp"
#include "ui/screens/help_screen.hpp"
#include "ui/screens/map_parts.hpp"
#include "ui/screens/new_maze_screen.hpp"
#include "ui/screens/pack_screen.hpp"
#include "ui/screens/settings_screen.hpp"

namespace clew {

void TitleScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect page = canvas.bounds().middle(std::min(canvas.bounds().width - 80, 1080.0F), 520);
    Rect menu = page.takeLeft(400, 56);
    drawIllustration(canvas, page);

    Rect logo = menu.takeTop(96);
    canvas.sprite("ball", logo.takeLeft(78, 14).centre(), 92, canvas[Ink::Player]);
    canvas.text("Clew", logo, {.size = 72, .face = Face::Bold});
    canvas.text("Unroll your thread. Beat the backtracker.", menu.takeTop(30, 38),
                {.size = 18, .ink = Ink::Muted});

    button(ui, menu.takeTop(56, 18), playButton());
    Context& game = context();
    const std::array buttons{
        Button{"levels", "Levels", [&game] { game.shell.open<PackScreen>(game.campaign(), Purpose::Play); }},
        Button{"daily", "Daily maze", [&game] { openDaily(game); }},
        Button{"new-maze", "New maze", [&game] { game.shell.open<NewMazeScreen>(Purpose::Play); }},
        Button{"open", "Open…", [&game] { BrowserScreen::pickLevel(game, Purpose::Play, "."); }},
        Button{"editor", "Editor", [&game] { openBlankEditor(game); }},
        Button{"my-levels", "My levels", [&game] { openFolder(game, game.myLevels(), "My levels"); }},
        Button{"lab", "Solver lab",
               [&game] { game.shell.open<PackScreen>(game.campaign(), Purpose::Watch); }},
        Button{"help", "How to play", [&game] { game.shell.open<HelpScreen>(); }},
        Button{"settings", "Settings", [&game] { game.shell.open<SettingsScreen>(); }},
        Button{"quit", "Quit", [&game] { game.shell.askToQuit(); }}};
    const Rect grid = menu.takeTop(270);
    for (int i = 0; i < std::ssize(buttons); ++i) button(ui, grid.cell(i, 2, 5, 10), buttons[i]);
}

Button TitleScreen::playButton() {
    const auto play = [this] {
        const auto& campaign = context().campaign();
        if (const auto recent = context().saves.recentWithText()) return openRecent(context(), *recent);
        if (campaign->chapters.empty())
            return context().toast("The bundled levels are missing. Install Clew again.",
                                   Toasts::Kind::Problem);
        openLevel(context(), {.file = campaign->chapters[0].levels[0], .pack = campaign}, Purpose::Play);
    };
    const auto& recent = context().saves.recent();
    return {.id = "play",
            .label = recent ? "Continue" : "Play",
            .action = play,
            .kind = Button::Kind::Primary,
            .detail = recent ? recent->title : ""};
}

void TitleScreen::drawIllustration(Canvas& canvas, Rect rect) {
    if (!canvas.isPainting()) return;
    if (!illustration_) {
        Board board = Board::make(generating({.rows = 17, .cols = 19, .seed = 5}).finish().value()).value();
        Overlay overlay(board.grid());
        const Trace trace = recording(board, board.header().strategy).finish();
        Cursor cursor(board, trace);
        Playback playback(board, cursor, overlay, Line::Thread);
        playback.seek(trace.steps.size() - 8);
        const Position ball = cursor.stack().back();
        illustration_ = Illustration{std::move(board), std::move(overlay), ball};
    }
    const Board& board = illustration_->board;
    map_.draw(canvas, rect, {.grid = &board.grid(), .overlay = &illustration_->overlay});
    drawExits(canvas, map_.camera(), board.exits(), {}, rect);
    drawBall(canvas, map_.camera(), spotOf(board.cell(illustration_->ball)));
}

}  // namespace clew
