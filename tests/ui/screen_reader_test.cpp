#include <gmock/gmock.h>

#include "drivers/game.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class WithoutSight : public testing::Test, public Game {
protected:
    /// What has been said since the last call.
    std::string heard() {
        app().draw();
        return std::exchange(page.speech, {});
    }
    std::string after(SDL_Keycode key) {
        heard();
        press(key);
        return heard();
    }
    const MirrorNode& node(std::string_view id) {
        app().draw();
        return page.mirrored.at(std::ranges::find(page.mirrored, id, &MirrorNode::id) -
                                page.mirrored.begin());
    }
    void choose(const std::string& id, bool isPressed = true) {
        app().handle(Chosen{id, isPressed}, context().schedule.now());
        wait(Duration(1));
    }

    StandInPage& page = relaunchInPage();
};

TEST_F(WithoutSight, EachMoveSaysWhereYouStopWhatIsOpenAndWhatChanged) {
    open("hall.maze", "title: Hall\n\nS~~a\n.##A\n###E\n");
    EXPECT_THAT(
        heard(),
        testing::AllOf(
            testing::StartsWith("Hall. "),
            HasSubstr(
                "3 rows of 4. An exit is at row 2, column 3. Row 0, column 0. Open: down, right to ice.")));
    for (int again = 0; again < 2; ++again)
        EXPECT_THAT(after(SDLK_UP), HasSubstr("Blocked. Row 0, column 0."));
    EXPECT_THAT(after(SDLK_RIGHT),
                HasSubstr("Took a key. Row 0, column 3. Open: down to open door A, left to ice."));
    EXPECT_THAT(after(SDLK_z), HasSubstr("Back. Row 0, column 0."));
    EXPECT_THAT(after(SDLK_q), HasSubstr("3 rows of 4."));
    wait(Duration(2'000));
    EXPECT_EQ(heard(), "");
}

TEST_F(WithoutSight, AHintIsMovesAndCounts) {
    open("hook.maze", "S...\n.##.\n###E\n");
    EXPECT_THAT(after(SDLK_h),
                HasSubstr("The solver's way, 5 steps: right 3, down 2. It cost 2, for 1 dead end."));
    EXPECT_THAT(after(SDLK_RIGHT), HasSubstr("Next: right 2."));
}

TEST_F(WithoutSight, TheCursorMovesNobodyAndTellsOnlyWhatTheLightHasShown) {
    open("dark.maze", "light: 1\n\nS.a.M#E\n");
    EXPECT_THAT(heard(), Not(HasSubstr("Minotaur is at")));
    EXPECT_THAT(after(SDLK_x), HasSubstr("Row 0, column 0: start, you."));
    EXPECT_EQ(after(SDLK_RIGHT), "Row 0, column 1: floor.\n");
    EXPECT_EQ(after(SDLK_RIGHT), "Row 0, column 2: not seen.\n");
    EXPECT_THAT(after(SDLK_ESCAPE), HasSubstr("Row 0, column 0. "));
    EXPECT_THAT(title(), HasSubstr("dark"));
}

TEST_F(WithoutSight, ABoardCanBeWalkedWithoutKeys) {
    open("hall.maze", "S..E\n");
    EXPECT_EQ(node("map-right").label, "Walk right");
    choose("map-right");
    EXPECT_THAT(heard(), HasSubstr("Row 0, column 1."));
}

TEST_F(WithoutSight, WidgetsHaveTheirRoleLabelAndValueAndFollowTheReader) {
    open("hall.maze", "S..E\n", Purpose::Watch);
    EXPECT_EQ(node("order").purport, Purport::Chooser);
    EXPECT_EQ(node("order").value, "DRUL");
    EXPECT_EQ(node("peek").label, "Peek for exits");
    choose("peek", false);
    EXPECT_TRUE(node("peek").hasFocus);
    EXPECT_FALSE(node("peek").isOn);
    choose("peek");
    EXPECT_TRUE(node("peek").isOn);
    heard();
    choose("step");
    EXPECT_THAT(heard(), HasSubstr("so go right."));
}

TEST_F(WithoutSight, APopupHidesWhatIsUnderItAndMessagesAreSaid) {
    open("hall.maze", "S..E\n");
    press(SDLK_c, KMOD_LCTRL | KMOD_LSHIFT);
    EXPECT_THAT(heard(), HasSubstr("Copied a link"));
    paste("#daily=never");
    EXPECT_THAT(heard(), HasSubstr("This link cannot be opened. 'never' is no date"));
    EXPECT_EQ(std::ranges::count(page.mirrored, "map", &MirrorNode::id), 0);
}

}  // namespace
}  // namespace clew::test
