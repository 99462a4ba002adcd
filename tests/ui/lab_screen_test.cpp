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
    press(SDLK_a);
    paste("1 1 1 1 1 1\n1 2 1 2 1 1\n1 2 2 2 0 1\n1 3 1 1 1 1\n1 1 1 1 1 1\n");
    EXPECT_EQ(lab().step(), 5U);
    EXPECT_NE(lab().search(Algorithm::Backtracker), nullptr);
    EXPECT_GT(count(Ink::Warning), 0);
    paste("DRDD");
    EXPECT_EQ(lab().step(), 4U);
    drop(folder().write("answer.txt", "1 1\n2 1\n2 2\n2 3\n1 3\n"));
    EXPECT_TRUE(screen<LabScreen>().pastedAnswer().value().isRight());
    click("peek");
    EXPECT_FALSE(screen<LabScreen>().pastedAnswer());
}

TEST_F(InTheLab, APastedLevelIsStillALevel) {
    paste("1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 1 1 0 1\n1 0 1 2 0 1\n1 1 1 1 1 1\n");
    EXPECT_EQ(lab().board().exits()[0], (Cell{3, 3}));
    paste("title: Down, down, right\n\nS.\n.E\n");
    EXPECT_EQ(title(), "Solver lab: Down, down, right");
}

}  // namespace
}  // namespace clew::test
