#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "classroom/class_list.hpp"
#include "classroom/exercise.hpp"
#include "classroom/marking.hpp"
#include "classroom/names.hpp"
#include "game/library/folder.hpp"
#include "import/reader.hpp"
#include "notation/digits.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

/// The solver goes down into a dead end, then right, past the exit into another, and up.
Board homeworkBoard() {
    return boardOf({"######", "#S#E##", "#....#", "#.####", "######"});
}

Marking marked(std::string_view text, Strategy strategy = {}, const Board& board = homeworkBoard()) {
    return marking(board, strategy, readAnswer(text, board)).finish();
}

std::string verdictOn(std::string_view text, Strategy strategy = {}) {
    const Marking result = marked(text, strategy);
    return result.isRight() ? "right" : result.cause ? std::string(nameOf(*result.cause)) : "wrong";
}

TEST(Marking, TakesATableHoweverItIsPrinted) {
    for (const char* text : {
             "111111\n121211\n122231\n131111\n111111",
             "Solved in 8 steps:\r\n111111\r\n121211\r\n\r\n122231\r\n131111\r\n111111\r\nBye",
             "1\t1\t1\t1\t1\t1\n1\t2\t1\t2\t1\t1\n1\t2\t2\t2\t3\t1\n1\t3\t1\t1\t1\t1\n1\t1\t1\t1\t1\t1",
             ("maze = [[1, 1, 1, 1, 1, 1], [1, 2, 1, 2, 1, 1], [1, 2, 2, 2, 3, 1], "
              "[1, 3, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1]] True"),
             "******\n1 1 1 1 1 1\n1 * 1 2 1 1\n1 * * * 3 1\n1 3 1 1 1 1\n1 1 1 1 1 1\n******",
             "111111\n101211\n100001\n101111\n111111\n\n111111\n121211\n122231\n131111\n111111",
             "row 0: 111111\nrow 1: 1S1E11\nrow 2: 122231\nrow 3: 131111\nrow 4: 111111",
             "  0 1 2 3 4 5\n0|1|1|1|1|1|1\n1|1|2|1|2|1|1\n2|1|2|2|2|3|1\n3|1|3|1|1|1|1\n4|1|1|1|1|1|1",
             "111111 121211 122231 131111 111111",
             "01 111111\n02 121211\n03 122231\n04 131111\n05 111111",
             "((1.0, 1.0, 1.0, 1.0, 1.0, 1.0), (1,2,1,2,1,1), (1,2,2,2,3,1), (1,3,1,1,1,1), (1,1,1,1,1,1))",
             "111111\n1\x1b[31m2\x1b[0m1211\n122231\n131111\n111111",
         })
        EXPECT_EQ(verdictOn(text), "right") << text;
}

TEST(Marking, TakesPositionsHoweverTheyArePrinted) {
    for (const char* text : {
             "(1, 1) -> (2, 1) -> (2, 2) -> (2, 3) -> (1, 3)",
             "(1,1) → (2,1) → (2,2) → (2,3) → (1,3)",
             ("Maze 5x6, from (1, 1) to (1, 3).\n"
              "Path: [(1, 1), (2, 1), (2, 2), (2, 3), (1, 3)]\nLength 4, 2 dead ends"),
             "5\n1 1\n2 1\n2 2\n2 3\n1 3\n",
             "1 1 2 1 2 2 2 3 1 3",
             ("Step 0: row=1 col=1\nStep 1: row=2 col=1\nStep 2: row=2 col=2\n"
              "Step 3: row=2 col=3\nStep 4: row=1 col=3"),
             "start [1][1]\ndown [2][1]\nright [2][2]\nright [2][3]\nexit at [1][3]",
             "2,1;2,2;2,3;1,3",
             "(1,1) -> (2,1)\n(2,1) -> (2,2)\n(2,2) -> (2,3)\n(2,3) -> (1,3)",
             "push 1,1\npush 2,1\npush 3,1\npop 3,1\npush 2,2\npush 2,3\npush 2,4\npop 2,4\npush 1,3",
             ("at (1,1)\nat (2,1)\nat (9,9)\nat (2,2)\nat (2,3)\nat (1,3)\n"
              "Path: (1,1) (2,1) (2,2) (2,3) (1,3)\nSeen: (1,1) (1,3) (2,1)"),
             "(1,1) (2,1) (2,2) (2,3) (1,3)\n(1,1) (2,1) (2,2) (2,3) (1,3)",
             "1,3 2,3 2,2 2,1 1,1",
             "visit 1 1\nvisit 2 1\nvisit 3 1\nvisit 2 2\nvisit 2 3\nvisit 2 4\nvisit 1 3",
             "111111\n101211\n100001\n101111\n111111\n1,1 2,1 2,2 2,3 1,3",
         })
        EXPECT_EQ(verdictOn(text), "right") << text;
}

TEST(Marking, TakesMovesHoweverTheyArePrinted) {
    for (const char* text :
         {"DRRU", "drru\n", "Order: DRUL\nRoute: DR\nRU\n(4 moves)", "['D', 'R', 'R', 'U']",
          "order DRUL\nDRRU", "That's right! Down, Right, Right, Up.",
          "1. go south\n2. go east\n3. go east\n4. go north", "SEEN",
          "Trying down, right, up, left\ndown\nright\nright\nup\nLeft the maze.", "↓→→↑", "DDURRRLU"})
        EXPECT_EQ(verdictOn(text), "right") << text;
}

TEST(Marking, NamesTheFirstMistakeThatExplainsAnAnswer) {
    EXPECT_EQ(verdictOn("1,1 1,2 2,2 3,2 3,1"), "swapped");
    EXPECT_EQ(verdictOn("RDDL"), "swapped");
    EXPECT_EQ(verdictOn("11111\n12231\n11211\n12211\n11311\n11111"), "swapped");
    EXPECT_EQ(verdictOn("111111\n121211\n122231\n101111\n111111"), "order");
    EXPECT_EQ(verdictOn("111111\n121211\n122201\n131111\n111111"), "order");
    EXPECT_EQ(verdictOn("111111\n121211\n122231\n131111\n111111", {.peek = true}), "peek");
    EXPECT_EQ(verdictOn("111111\n121211\n122231\n121111\n111111"), "wrong");
}

TEST(Marking, TheLastWordCountsAndNotTheTraceBeforeIt) {
    const std::string trace =
        "visiting (1,1)\nvisiting (2,1)\nvisiting (3,1)\nvisiting (2,2)\nvisiting (2,3)\nvisiting "
        "(2,4)\nvisiting (1,3)\n";
    for (const char* ending :
         {"Path: []", "No path found", "Path: (1,1) (2,1) (2,3) (1,3)", "(1,1) (2,1) (2,3) (1,3)"})
        EXPECT_EQ(verdictOn(trace + ending), "wrong") << ending;
    EXPECT_THAT(marked("Path: 1,1 2,1 3,1 2,2 2,3 2,4 1,3").explanation,
                HasSubstr("never takes its dead ends off"));
    EXPECT_THAT(marked("2,2 3,2 3,3 3,4 2,4").explanation, HasSubstr("from 1"));
    EXPECT_THAT(marked("2,3 2,2 2,1 1,1").explanation, HasSubstr("only the exit"));
}

TEST(Marking, TellsNoWayOutFromACrash) {
    const Board shut = boardOf({"S.#E"});
    for (const char* text : {"No path found.", "False", "[]", "Path: None", "Sorry, I couldn't find a way",
                             "Exit not reachable"})
        EXPECT_TRUE(marked(text, {}, shut).isRight()) << text;
    for (const char* text : {"TypeError: NoneType", "python: command not found", "Debug: false", ""})
        EXPECT_FALSE(marked(text, {}, shut).isRight()) << text;
}

TEST(Marking, SaysWhereAnAnswerParts) {
    const auto divergence = [](std::string_view text) {
        const Divergence found = marked(text).divergence.value();
        return fmt::format("{}: {}", found.step, found.sentence);
    };
    EXPECT_EQ(divergence("DRDRU"),
              "4: After 2 moves, at (2, 2), it goes down, into a wall, where the solver goes right.");
    EXPECT_EQ(
        divergence("1,1 1,2 1,3"),
        "0: After 0 moves, at (1, 1), it goes into the wall at (1, 2), where the solver goes to (2, 1).");
    EXPECT_EQ(divergence("DRR"), "7: After 3 moves, at (2, 3), it stops, where the solver goes up.");
    EXPECT_EQ(divergence("DRRUD"), "8: After 4 moves, at (1, 3), it goes down, where the solver is out.");
    EXPECT_EQ(divergence("111111\n121211\n122201\n131111\n111111"),
              "5: At (2, 4) it has 0 (unvisited), where the solver has 3 (dead end).");
    EXPECT_THAT(divergence("1111111\n1222221\n1111111"),
                HasSubstr("3 rows of 7, and the maze has 5 rows of 6"));
    EXPECT_THAT(divergence("Traceback (most recent call last):\n  File \"a.py\", line 3\nIndexError"),
                HasSubstr("ends in an error"));
    EXPECT_THAT(divergence("No path from (1, 1) to (1, 3)"), HasSubstr("but there is one"));
}

RC_GTEST_PROP(Marking, TheSolversOwnAnswersAreRightOnAnyLevel, ()) {
    const Board board = randomBoard();
    const Strategy strategy = board.header().strategy;
    const Solution solution = solve(board, strategy);
    RC_PRE(solution.route.size() > 1U);
    std::string positions = spell(board.cell(board.start()));
    for (Position at = board.start(); const Direction move : solution.route)
        positions += spell(board.cell(at = board.after(at, move)));
    RC_ASSERT(marked(positions, strategy, board).isRight());
    RC_ASSERT(marked(spell(solution.route), strategy, board).isRight());
    RC_ASSERT(marking(board, strategy, {tabulating(board, strategy).finish()}).finish().isRight());
}

RC_GTEST_PROP(Marking, AnyTextGetsAVerdictWithinTheSearch, ()) {
    const Board board = randomBoard();
    const Marking result = marked(randomMoves("0112233 ,\n()[]:DRUL*\x1b"), {}, board);
    if (result.divergence) RC_ASSERT(result.divergence->step <= solve(board, {}).steps);
}

TEST(Exercises, ShowEveryMistakeAndReadBackInEveryForm) {
    for (const MazeStyleInfo& style : carvedStyles) {
        for (const Strategy strategy : {recursiveProgram, stackProgram}) {
            const Recipe recipe{.rows = 15,
                                .cols = 20,
                                .style = style.style,
                                .seed = 5,
                                .loopPercent = strategy.peek ? 20 : 0};
            const Workload workload = findingWorkload(recipe, strategy).finish();
            const Exercise exercise = makingExercise(recipe, strategy, workload).finish();
            ASSERT_TRUE(exercise.showsMistakes) << style.name;
            const Board board = Board::make(exercise.level).value();
            EXPECT_EQ(board.cell(board.start()), (Cell{1, 1}));
            EXPECT_NEAR(solve(board, strategy).steps, workload.steps, workload.steps / 10.0);
            const auto causeWith = [&](Strategy used) {
                return marking(board, strategy, {tabulating(board, used).finish()}).finish().cause;
            };
            EXPECT_EQ(causeWith({strategy.order, !strategy.peek}), Mistake::Peek);
            EXPECT_EQ(marking(board, strategy, {withoutDeadEnds(tabulating(board, strategy).finish())})
                          .finish()
                          .cause,
                      Mistake::Unmarks);
            for (const Order order : allOrders())
                EXPECT_EQ(causeWith({order, strategy.peek}),
                          order == strategy.order ? std::nullopt : std::optional(Mistake::OtherOrder));
            for (const ClassicForm& form : classicForms) {
                const Board again =
                    readLevelText(writeClassic(exercise.level, form), "f").takeBoard().value();
                EXPECT_EQ(again.grid(), board.grid()) << form.name;
                EXPECT_EQ(again.header().strategy, form.comment.empty() ? Strategy() : strategy) << form.name;
            }
        }
    }
}

TEST(ClassList, GivesEachNameAFileOfItsOwn) {
    EXPECT_THAT(readClassList("\xef\xbb\xbf"
                              "Ann Lee\r\n\r\n  ann lee \r\n\"Lee, Bo\",\n../../x\ty\n-rf\n王小明\n---\n")
                    .value()
                    .names,
                testing::ElementsAre("Ann Lee", "ann lee B", "Lee Bo", "x y", "rf", "王小明"));
    const ClassList sheet = readClassList("Last name,First name,Email\nGarcía,José,jg@school.test\n").value();
    EXPECT_THAT(sheet.names, testing::ElementsAre("García José"));
    EXPECT_THAT(sheet.notes, testing::ElementsAre(HasSubstr("heading")));
    EXPECT_THAT(readClassList("Ren\xe9").error(), HasSubstr("UTF-8"));
    EXPECT_THAT(readClassList("\n").error(), HasSubstr("no names"));
    EXPECT_EQ((std::set{seedFor("Ann", 1), seedFor("Ann", 1), seedFor("Ann", 2), seedFor("Bo", 1)}).size(),
              3U);
}

TEST(ClassList, FindsWhoseAnswerAFileIs) {
    std::vector<NameKey> students;
    for (const char* name : {"Ann", "Ann Lee", "Ann Lee B", "O'Neil", "García José", "Łukasz Żak", "Nguyễn",
                             "Student 1", "Student 12"})
        students.emplace_back(name);
    for (const auto& [path, owner] :
         std::initializer_list<std::pair<const char*, std::size_t>>{{"out/ann.txt", 0},
                                                                    {"Ann/hw3_ANN_LEE_output.txt", 1},
                                                                    {"Ann Lee (2).txt", 1},
                                                                    {"Ann Lee/ann.txt", 1},
                                                                    {"lee_ann.txt", 1},
                                                                    {"AnnLee.txt", 1},
                                                                    {"out/ann-lee-b/result.txt", 2},
                                                                    {"ann/o_neil.txt", 3},
                                                                    {"JOSÉ GARCI\u0301A.txt", 4},
                                                                    {"lukasz_zak.txt", 5},
                                                                    {"nguyen.txt", 6},
                                                                    {"student1_2.txt", 7},
                                                                    {"hw1-student12.txt", 8}})
        EXPECT_EQ(ownerOf(namesUpwards(path), students), owner) << path;
    EXPECT_EQ(ownerOf(namesUpwards("out/joanna.txt"), students), std::nullopt);
}

}  // namespace
}  // namespace clew::test
