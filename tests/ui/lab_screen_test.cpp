#include "ui/screens/lab/lab_screen.hpp"

#include <gmock/gmock.h>

#include "drivers/game.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

class InTheLab : public testing::Test, public Game {
protected:
    InTheLab() { open("fork.maze", "######\n#S#E##\n#....#\n#.####\n######\n", Purpose::Watch); }

    const Lab& lab() { return screen<LabScreen>().lab(); }
};

TEST_F(InTheLab, AnyTwoSearchesShareOneTimeline) {
    using enum Algorithm;
    press(SDLK_v);
    EXPECT_EQ(lab().setup().algorithms, (std::vector{Backtracker, BreadthFirst}));
    press(SDLK_a);
    EXPECT_EQ(lab().setup().algorithms, (std::vector{BreadthFirst, Backtracker}));
    press(SDLK_a);
    press(SDLK_END);
    EXPECT_EQ(lab().search(AStar)->cursor().played(), 5U);
    EXPECT_EQ(lab().step(), 8U);
    EXPECT_GT(count(Ink::Flood), 0);
    press(SDLK_HOME);
    EXPECT_EQ(count(Ink::Flood), 0);
}

TEST_F(InTheLab, TheProgramsFormLeavesTheOrderAloneAndCanBeCopied) {
    click("program-form");
    click("language");
    EXPECT_EQ(lab().strategy(), Strategy());
    click("chart");
    click("order-ULDR");
    click("program");
    click("copy-program");
    EXPECT_THAT(clipboardText(),
                testing::AllOf(HasSubstr("class ExplicitStack"), HasSubstr("{UP, LEFT, DOWN, RIGHT};\n")));
}

TEST_F(InTheLab, APastedAnswerGoesToWhereItParts) {
    paste("1 1 1 1 1 1\n1 2 1 2 1 1\n1 2 2 2 0 1\n1 3 1 1 1 1\n1 1 1 1 1 1\n");
    EXPECT_EQ(lab().step(), 5U);
    EXPECT_THAT(linesOfText(), testing::IsSupersetOf({"The answer", "The solver"}));
    EXPECT_GT(count(Ink::Warning), 0);
    paste("DRDD");
    EXPECT_EQ(lab().step(), 4U);
    drop(folder().write("answer.txt", "1 1\n2 1\n2 2\n2 3\n1 3\n"));
    EXPECT_TRUE(screen<LabScreen>().pastedAnswer().value().isRight());
    click("peek");
    EXPECT_FALSE(screen<LabScreen>().pastedAnswer());
}

TEST_F(InTheLab, AnAnswerIsHeldAgainstTheSearchThatIsShowing) {
    const auto verdictOn = [this](const std::string& text) {
        SDL_SetClipboardText(text.c_str());
        click("check");
        click("paste");
        wait(Duration(20));
        return screen<LabScreen>().pastedAnswer().value().verdict;
    };
    EXPECT_EQ(verdictOn("DDURRRLU"), Verdict::Right);
    press(SDLK_a);
    EXPECT_EQ(verdictOn("DDURRRLU"), Verdict::Wrong);
    EXPECT_EQ(verdictOn("no idea"), Verdict::Check);
    EXPECT_EQ(lab().search(Algorithm::Backtracker), nullptr);
}

TEST_F(InTheLab, TheMazeIsCopiedInTheListingsLanguage) {
    click("copy-maze");
    EXPECT_THAT(clipboardText(), HasSubstr("    [1, 0, 1, 2, 1, 1],\n"));
    click("language");
    click("language");
    click("copy-maze");
    EXPECT_THAT(clipboardText(), HasSubstr("int maze[5][6] = {\n"));
}

TEST_F(InTheLab, TheStackIsInViewUnderEveryListing) {
    click("peek");
    press(SDLK_END);
    for (int listing = 0; listing < 6; ++listing) {
        click(listing == 3 ? "program-form" : "language");
        const std::vector<std::string> lines = linesOfText();
        EXPECT_THAT(lines, testing::Contains(testing::AnyOf("solve(2, 3)", "right"))) << listing;
    }
}

TEST_F(InTheLab, APastedLevelIsStillALevel) {
    paste("1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 1 1 0 1\n1 0 1 2 0 1\n1 1 1 1 1 1\n");
    EXPECT_EQ(lab().board().exits()[0], (Cell{3, 3}));
    paste("title: Down, down, right\n\nS.\n.E\n");
    EXPECT_EQ(title(), "Solver lab: Down, down, right");
}

}  // namespace
}  // namespace clew::test
