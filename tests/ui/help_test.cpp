// What the finish screen offers to a run that had slips.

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
