// What the game says before it shows an answer, and what the finish screen offers afterwards.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

constexpr std::string_view pocketLevel = "S....E\n.#.###\n.#.###\n";

class Help : public testing::Test, public Game {
protected:
    const WalkSession& session() { return screen<PlayScreen>().session(); }
    std::string moves() { return session().play().run().moves(); }
    void waitForReview() { wait(Duration(100)); }
};

TEST_F(Help, NamesItsPriceFirstAndCanBeTurnedDown) {
    open("pocket.maze", pocketLevel);
    press(SDLK_n);
    EXPECT_EQ(title(), "Take a nudge for 3?");
    press(SDLK_ESCAPE);
    press(SDLK_h);
    EXPECT_EQ(title(), "Take a hint for 8?");
    press(SDLK_ESCAPE);
    EXPECT_EQ(moves(), "");
    EXPECT_FALSE(context().saves.record(session().play().puzzle()->id).answerShown);

    for (const SDL_Keycode key : {SDLK_h, SDLK_h, SDLK_n}) press(key);
    EXPECT_EQ(moves(), "HN");
    EXPECT_EQ(session().play().run().score(), 11U);
}

TEST_F(Help, TheLabAndTheEditorAskOnceCostNothingAndMakeLaterRunsAided) {
    for (const auto& [key, level] : {std::pair{SDLK_l, "S.E\n"}, {SDLK_e, "S.E.\n"}}) {
        open("row.maze", level);
        press(key);
        click("cancel");
        press(key);
        click("show");
        press(SDLK_ESCAPE);
        press(key);
        EXPECT_THAT(title(), testing::EndsWith(": row"));
        press(SDLK_ESCAPE);
        play("RR");
        click("restart");
        EXPECT_EQ(session().record().best, (BestRun{"RR", 2, 3, true}));
    }
}

TEST_F(Help, WatchingALevelThatHasASavedRunAsksToo) {
    open("pocket.maze", pocketLevel);
    play("D");
    relaunch();
    open("pocket.maze", pocketLevel, Purpose::Watch);
    click("show");
    open("pocket.maze", pocketLevel);
    EXPECT_EQ(moves(), "D");
    EXPECT_TRUE(context().saves.record(session().play().puzzle()->id).answerShown);
}

TEST_F(Help, AVersionThatTheLabReloadsIsAidedToo) {
    open("row.maze", "S.E\n", Purpose::Watch);
    folder().write("row.maze", "S..E\n");
    wait(Duration(400));
    open("row.maze", "S..E\n");
    EXPECT_TRUE(session().record().answerShown);
}

TEST_F(Help, TheReviewRetriesFromTheSlipThatIsChosen) {
    open("pocket.maze", pocketLevel);
    play("DURRDURRR");
    waitForReview();
    click("slip-2");
    click("undo");
    EXPECT_EQ(moves(), "DURR");

    play("RRR");
    waitForReview();
    press(SDLK_z);
    EXPECT_EQ(moves(), "");
    play("RRRRR");
    EXPECT_THAT(announced().back(), testing::EndsWith("stars 3"));
}

TEST_F(Help, TheReviewOfADarkLevelOffersABlindStartAndNoRetryFromASlip) {
    open("dark.maze", "light: 1\n\n" + std::string(pocketLevel));
    play("DURRRRR");
    waitForReview();
    EXPECT_NO_THROW(rectOf("slip-1"));
    EXPECT_THROW(rectOf("undo"), std::runtime_error);
    click("blind");
    click("blind");
    EXPECT_TRUE(session().play().isBlind());
}

}  // namespace
}  // namespace clew::test
