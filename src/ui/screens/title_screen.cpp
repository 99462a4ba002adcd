#include "ui/screens/title_screen.hpp"

#include "game/view/playback.hpp"
#include "generators/generate.hpp"
#include "ui/screens/browser_screen.hpp"
#include "ui/screens/editor/editor_screen.hpp"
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
    drawPicture(canvas, page);

    Rect logo = menu.takeTop(96);
    canvas.sprite("ball", logo.takeLeft(78, 14).centre(), 92, canvas[Ink::Player]);
    canvas.text("Clew", logo, {.size = 72, .face = Face::Bold});
    canvas.text("Unroll your thread. Beat the backtracker.", menu.takeTop(30, 38),
                {.size = 18, .ink = Ink::Muted});

    button(ui, menu.takeTop(56, 18), playButton());
    Shell& game = shell();
    const std::array buttons{
        Button{"Levels", [&game] { game.open<PackScreen>(game.campaign(), Purpose::Play); }},
        Button{"Daily maze", [&game] { openDaily(game); }},
        Button{"New maze", [&game] { game.open<NewMazeScreen>(Purpose::Play); }},
        Button{"Open…", [&game] { BrowserScreen::pickLevel(game, Purpose::Play, "."); }},
        Button{"Editor", [&game] { openBlankEditor(game); }},
        Button{"My levels", [&game] { openFolder(game, game.myLevels(), "My levels"); }},
        Button{"Solver lab", [&game] { game.open<PackScreen>(game.campaign(), Purpose::Watch); }},
        Button{"How to play", [&game] { game.open<HelpScreen>(); }},
        Button{"Settings", [&game] { game.open<SettingsScreen>(); }},
        Button{"Quit", [&game] { game.askToQuit(); }}};
    const Rect grid = menu.takeTop(270);
    for (int i = 0; i < std::ssize(buttons); ++i) button(ui, grid.cell(i, 2, 5, 10), buttons[i]);
}

Button TitleScreen::playButton() {
    const auto play = [this] {
        const auto& campaign = shell().campaign();
        if (const auto recent = shell().saves().recentWithText())
            return openLevel(shell(), LevelSource::of(*recent, campaign), Purpose::Play);
        if (campaign->chapters.empty())
            return shell().toast("The bundled levels are missing. Install Clew again.",
                                 Toasts::Kind::Problem);
        openLevel(shell(), {.file = campaign->chapters[0].levels[0], .pack = campaign}, Purpose::Play);
    };
    const auto& recent = shell().saves().recent();
    return {.label = recent ? "Continue" : "Play",
            .action = play,
            .kind = Button::Kind::Primary,
            .detail = recent ? recent->title : "",
            .id = "Play"};
}

void TitleScreen::drawPicture(Canvas& canvas, Rect rect) {
    if (!canvas.isPainting()) return;
    if (!picture_) {
        Progress unwatched;
        Board board = Board::make(generate({.rows = 17, .cols = 19, .seed = 5}, unwatched).value()).value();
        Overlay overlay(board.grid());
        const Trace trace = record(board, board.header().strategy);
        Playback playback(board, trace, overlay, Line::Thread);
        playback.seek(trace.steps.size() - 8);
        const Position ball = playback.cursor().stack().back();
        picture_ = Picture{std::move(board), std::move(overlay), ball};
    }
    const Board& board = picture_->board;
    map_.draw(canvas, rect, {.grid = &board.grid(), .overlay = &picture_->overlay});
    drawExits(canvas, map_.camera(), board, {}, rect);
    drawBall(canvas, map_.camera(), spotOf(board.cell(picture_->ball)));
}

void TitleScreen::tick() {
    if (!std::exchange(lookedForDraft_, true)) EditorScreen::offerAbandonedDraft(shell());
}

}  // namespace clew
