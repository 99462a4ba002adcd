#include "ui/screens/play/play_screen.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "drivers/game.hpp"
#include "generators/generate.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/lab/lab_screen.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::chrono_literals;

constexpr std::string_view hookLevel = "#######\n#S....#\n#.###.#\n#.###E#\n#######\n";

class Playing : public testing::Test, public Game {
protected:
    const clew::Run& run() { return screen<PlayScreen>().play().run(); }
};

TEST_F(Playing, AHeldKeyRepeatsUntilItIsLetGoOrTheWindowLosesFocus) {
    open("long.maze", "S" + std::string(60, '.') + "E");
    keyEvent(SDL_KEYDOWN, SDLK_d);
    wait(150ms);
    EXPECT_EQ(run().steps(), 1U);
    wait(500ms);
    const std::size_t held = run().steps();
    EXPECT_GT(held, 4U);
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    wait(500ms);
    EXPECT_EQ(run().steps(), held);
}

TEST_F(Playing, HShowsTheOverlayAndHidesItAgain) {
    open("hook.maze", hookLevel);
    play("H");
    wait(2s);
    EXPECT_GT(count(Ink::DeadEndFill), 1000);
    press(SDLK_h);
    EXPECT_EQ(count(Ink::DeadEndFill), 0);
    EXPECT_EQ(run().moves(), "H");
}

TEST_F(Playing, FinishingAnnouncesTheRunAndOffersRetryAndNext) {
    press(SDLK_RETURN);
    play("RRDDDDDRR");
    EXPECT_THAT(announced(), ElementsAre("finished RRDDDDDRR score 9 solver 11 shortest 9 stars 3"));
    click("restart");
    EXPECT_EQ(run().moves(), "");
    EXPECT_EQ(screen<PlayScreen>().session().record().best->stars, 3);
    play("RRDDDDDRR");
    press(SDLK_RETURN);
    EXPECT_EQ(title(), "Winding Back");
}

TEST_F(Playing, ARestartCanBeUndoneEvenAfterALookAtTheLab) {
    open("hook.maze", hookLevel);
    play("RR");
    press(SDLK_r);
    press(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(run().moves(), "RR");
    for (const SDL_Keycode key : {SDLK_r, SDLK_l, SDLK_RETURN, SDLK_ESCAPE}) press(key);
    press(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(run().moves(), "RR");
}

TEST_F(Playing, ARestartCanBeUndoneAfterTheMenuAndFromIt) {
    open("hook.maze", hookLevel);
    play("RR");
    for (const SDL_Keycode key : {SDLK_r, SDLK_ESCAPE, SDLK_ESCAPE, SDLK_DOWN}) press(key);
    press(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(run().moves(), "RR");
    press(SDLK_ESCAPE);
    click("bring-back");
    EXPECT_EQ(run().moves(), "D");
}

TEST_F(Playing, TheKeysThatTheMenuShowsWorkThere) {
    open("hook.maze", hookLevel);
    play("RR");
    for (const SDL_Keycode key : {SDLK_ESCAPE, SDLK_r}) press(key);
    EXPECT_EQ(run().moves(), "");
    play("N");
    for (const auto& [key, opened] : {std::pair{SDLK_l, "Solver lab: hook"}, {SDLK_e, "Editor: hook"}}) {
        press(SDLK_ESCAPE);
        press(key);
        EXPECT_EQ(title(), opened);
        press(SDLK_ESCAPE);
    }
}

TEST_F(Playing, AnEmptyClipboardIsNotCalledAFile) {
    SDL_SetClipboardText("");
    press(SDLK_v, KMOD_LCTRL);
    EXPECT_THAT(toasts(), HasSubstr("clipboard holds no text"));
}

TEST_F(Playing, ShiftRunsToTheNextFork) {
    open("hook.maze", hookLevel);
    press(SDLK_DOWN, KMOD_LSHIFT);
    EXPECT_EQ(run().moves(), "DD");
}

TEST_F(Playing, AClickWalksAndTheRightButtonUndoes) {
    open("row.maze", "S...E..\n");
    click("map");
    click(rectOf("map").centre(), SDL_BUTTON_RIGHT);
    EXPECT_EQ(run().moves(), "RR");
}

TEST_F(Playing, HoveringShowsTheWalkAndDraggingFromTheBallDrawsOne) {
    open("row.maze", "...S..E\n");
    wait(1s);
    const Point ball = rectOf("map").centre();
    const auto plain = pixels();
    mouse(SDL_MOUSEMOTION, {ball.x - 80, ball.y});
    EXPECT_NE(pixels(), plain);

    mouse(SDL_MOUSEMOTION, ball);
    mouse(SDL_MOUSEBUTTONDOWN, ball);
    mouse(SDL_MOUSEMOTION, {1, ball.y});
    EXPECT_EQ(run().moves(), "");
    mouse(SDL_MOUSEBUTTONUP, {1, ball.y});
    EXPECT_EQ(run().moves(), "LLL");
}

TEST_F(Playing, UndoIsOnAKeyAndOnTheBar) {
    open("hook.maze", hookLevel);
    play("RRL");
    press(SDLK_z);
    EXPECT_EQ(run().moves(), "RR");
    click("bar-undo");
    EXPECT_EQ(run().moves(), "R");
}

TEST_F(Playing, NothingIsDrawnOrScheduledWhileNothingChanges) {
    press(SDLK_RETURN);
    play("R");
    press(SDLK_h);
    EXPECT_GT(wait(10s), 0);
    mouse(SDL_MOUSEMOTION, {600, 300});
    wait(50ms);
    mouse(SDL_MOUSEMOTION, {601, 301});
    EXPECT_EQ(wait(5s), 0);
    EXPECT_EQ(app().update(context().schedule.now()), Time::max());
}

TEST_F(Playing, ARunIsOnDiskWithinASecondAndFollowsTheGridNotTheName) {
    open("hook.maze", hookLevel);
    play("DNUR");
    wait(900ms);
    context().saves.writes().drain();
    EXPECT_EQ(Saves(dataFolder(), context().machine.runner)
                  .record(screen<PlayScreen>().play().puzzle()->id)
                  .unfinished,
              "DNUR");

    relaunch();
    open("renamed.maze", hookLevel);
    EXPECT_EQ(run().moves(), "DNUR");
    open("renamed.maze", "S...E\n");
    EXPECT_EQ(run().moves(), "");
}

TEST_F(Playing, OpeningTheLevelThatIsBeingPlayedKeepsItsLatestSteps) {
    const auto file = open("hook.maze", hookLevel);
    play("RR");
    drop(file);
    EXPECT_EQ(run().moves(), "RR");
}

TEST_F(Playing, ContinueReturnsToAPastedLevel) {
    SDL_SetClipboardText("1 1 1 1 1\n1 0 0 2 1\n1 1 1 1 1\n");
    press(SDLK_v, KMOD_LCTRL);
    EXPECT_THAT(toasts(), HasSubstr("(1, 1)"));
    play("R");
    relaunch();
    press(SDLK_RETURN);
    EXPECT_EQ(run().moves(), "R");
}

TEST_F(Playing, ABadDropShowsItsErrorAndTheGameCarriesOn) {
    open("hook.maze", hookLevel);
    play("R");
    drop(folder().write("bad.maze", "#####\n#S1E#\n#####\n"));
    EXPECT_EQ(title(), "This level cannot be played");
    press(SDLK_ESCAPE);
    EXPECT_EQ(run().moves(), "R");
}

TEST_F(Playing, ASavedFileReloadsAndABrokenOneShowsOverTheLastGoodLevel) {
    const auto file = open("live.maze", hookLevel);
    std::filesystem::rename(folder().write("new", "title: Replaced\nligth: 4\n\nS..E\n"), file);
    wait(400ms);
    EXPECT_EQ(title(), "Replaced");
    EXPECT_THAT(toasts(), HasSubstr("ligth"));
    EXPECT_EQ(count(Ink::Error), 0);
    folder().write("live.maze", "title: Broken\n\n#S?E#\n");
    wait(400ms);
    EXPECT_EQ(title(), "Replaced");
    EXPECT_GT(count(Ink::Error), 500);
}

TEST_F(Playing, ALevelWithNoWayOutSaysSo) {
    open("shut.maze", "S.#E\n");
    EXPECT_GT(count(Ink::Error), 20);
}

TEST_F(Playing, ACoveredRunCatchesUpWithItsRecord) {
    open("hook.maze", hookLevel);
    play("R");
    press(SDLK_ESCAPE);
    context().saves.change(dynamic_cast<PlayScreen&>(shell().backdrop()).play().puzzle()->id,
                           {.unfinished = "RRR"});
    press(SDLK_ESCAPE);
    play("R");
    EXPECT_EQ(run().moves(), "RRRR");
}

TEST_F(Playing, KeysPressedDuringLongWorkWaitTheirTurnAndEscCancelsIt) {
    open("hook.maze", hookLevel);
    stopWaitingForWork();
    const auto waitFor = [](std::shared_ptr<std::atomic<bool>> released) -> Task<bool> {
        while (!*released) co_yield Progress{};
        co_return true;
    };
    for (const bool cancel : {true, false}) {
        const auto released = std::make_shared<std::atomic<bool>>();
        bool done = false;
        context().waiting.on("Waiting", waitFor(released), [&](bool) { done = true; });
        press(SDLK_RIGHT);
        EXPECT_EQ(run().moves(), "");
        if (cancel) press(SDLK_ESCAPE);
        *released = true;
        while (!context().workers.isIdle()) settle();
        EXPECT_EQ(done, !cancel);
        // Work that ends late in a frame hands the keys on in the next.
        settle();
    }
    EXPECT_EQ(run().moves(), "R");
}

TEST_F(Playing, QuittingCallsOffWorkThatWouldNeverEnd) {
    ASSERT_EQ(mkfifo((folder() / "pipe").c_str(), 0600), 0);
    stopWaitingForWork();
    drop(folder() / "pipe");
    ASSERT_TRUE(context().waiting.isOn());
    press(SDLK_q, KMOD_LCTRL);
    EXPECT_TRUE(app().hasQuit());
    while (!context().workers.isIdle()) settle();
}

TEST(WithoutThreads, ALargeLevelOpensAndIsHintedBetweenFrames) {
    Game game(Game::Video::Dummy, sliceRunner());
    game.open("large.maze", writeLevel(generate({.rows = 601, .cols = 601, .keys = 2}).value()));
    game.play("H");
    const Play& play = game.screen<PlayScreen>().play();
    EXPECT_EQ(play.run().score() + play.hint()->movesLeft(), play.puzzle()->par.solverSteps);
    game.relaunch();
    game.press(SDLK_RETURN);
    EXPECT_EQ(game.screen<PlayScreen>().play().run().moves(), "H");
}

}  // namespace
}  // namespace clew::test
