#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "classroom/exercise.hpp"
#include "classroom/model_answer.hpp"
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

/// The solver goes the long way round.
Board loopBoard() {
    return boardOf({"#######", "#S..E.#", "#.###.#", "#.....#", "#.#####", "#######"});
}

Marking marked(std::string_view text, Standard standard = {}, const Board& board = homeworkBoard()) {
    return marking(board, standard, Answer(text)).finish();
}

std::string verdictOn(std::string_view text, Standard standard = {}, const Board& board = homeworkBoard()) {
    const Marking result = marked(text, standard, board);
    return std::string(result.cause ? nameOf(*result.cause) : nameOf(result.verdict));
}

/// With a symbol for unvisited floor, wall, route and dead end.
std::string printedTable(const Board& board, Strategy strategy,
                         std::array<const char*, 4> symbols = {"0 ", "1 ", "2 ", "3 "}) {
    std::string text;
    for (int at = 0; const char digit : ModelAnswer::making(board, strategy).finish().table)
        text.append(symbols[digit - '0']).append(++at % board.grid().cols() == 0 ? "\n" : "");
    return text;
}

TEST(Marking, TakesATableHoweverItIsPrinted) {
    for (const char* text : {
             "111111\n121211\n122231\n131111\n111111",
             "Solved in 8 steps:\r\n111111\r\n121211\r\n\r\n122231\r\n131111\r\n111111\r\nBye",
             ("maze = [[1, 1, 1, 1, 1, 1], [1, 2, 1, 2, 1, 1], [1, 2, 2, 2, 3, 1], "
              "[1, 3, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1]] True"),
             "******\n1 1 1 1 1 1\n1 * 1 2 1 1\n1 * * * 3 1\n1 3 1 1 1 1\n1 1 1 1 1 1\n******",
             "111111\n101211\n100001\n101111\n111111\n\n111111\n121211\n122231\n131111\n111111",
             "111111\n121211\n122231\n131111\n111111\n111111\n101211\n100001\n101111\n111111",
             "row 0: 111111\nrow 1: 1S1E11\nrow 2: 122231\nrow 3: 131111\nrow 4: 111111",
             "  0 1 2 3 4 5\n0|1|1|1|1|1|1\n1|1|2|1|2|1|1\n2|1|2|2|2|3|1\n3|1|3|1|1|1|1\n4|1|1|1|1|1|1",
             "01 111111\n02 121211\n03 122231\n04 131111\n05 111111",
             "((1.0, 1.0, 1.0, 1.0, 1.0, 1.0), (1,2,1,2,1,1), (1,2,2,2,3,1), (1,3,1,1,1,1), (1,1,1,1,1,1))",
             "111111\n1\x1b[31m2\x1b[0m1211\n122231\n131111\n111111",
             "The maze, please: 1 1 1 1 1 1\n1 2 1 2 1 1\n1 2 2 2 3 1\n1 3 1 1 1 1\n1 1 1 1 1 1",
             // The textbook program with a stack leaves its start as it was.
             "111111\n101211\n122231\n131111\n111111",
             "111111\n121211\n122231\n131111\n111111\nUnreachable cells: 0\nError: no path",
         })
        EXPECT_EQ(verdictOn(text), "right") << text;
}

TEST(Marking, LearnsATablesSymbolsFromTheMaze) {
    const Board board = boardOf({"#######", "#S#...#", "#...#E#", "#.#.###", "###..##", "#######"});
    for (const auto& symbols :
         std::initializer_list<std::array<const char*, 4>>{{"1 ", "0 ", "7 ", "-1 "},
                                                           {" ", "#", "*", " "},
                                                           {"  ", "██", "<>", "xx"},
                                                           {"  ", "■", "☆", "  "},
                                                           {"\u3000", "墙", "路", "死"},
                                                           {"⬜\ufe0f", "⬛", "🟩", "🟥"},
                                                           {"[ ]", "[#]", "[o]", "[x]"},
                                                           {"False, ", "False, ", "True, ", "False, "}})
        EXPECT_EQ(verdictOn(printedTable(board, {}, symbols), {}, board), "right")
            << printedTable(board, {}, symbols);
}

TEST(Marking, TakesPositionsHoweverTheyArePrinted) {
    for (const char* text : {
             "(1, 1) -> (2, 1) -> (2, 2) -> (2, 3) -> (1, 3)",
             "(1,1) → (2,1) → (2,2) → (2,3) → (1,3) → out",
             "路径如下：（1，1）（2，1）（2，2）（2，3）（1，3）",
             ("Maze 5x6, from (1, 1) to (1, 3).\n"
              "Path: [(1, 1), (2, 1), (2, 2), (2, 3), (1, 3)]\nLength 4, 2 dead ends"),
             "5\n1 1\n2 1\n2 2\n2 3\n1 3\n",
             ("Step 0: row=1 col=1\nStep 1: row=2 col=1\nStep 2: row=2 col=2\n"
              "Step 3: row=2 col=3\nStep 4: row=1 col=3"),
             "start [1][1]\ndown [2][1]\nright [2][2]\nright [2][3]\nexit at [1][3]",
             "(1,1,2) (2,1,1) (2,2,1)\n(2,3,4) (1,3,0)",
             "From (1,1) to (1,3):\n(1,1) (2,1) (2,2) (2,3) (1,3)",
             "2,1;2,2;2,3",
             "2,2 3,2 3,3 3,4 2,4",

             "at (1,1)\nat (2,1)\nat (9,9)\nat (2,2)\nat (2,3)\nat (1,3)\nSo: (1,3) (2,3) (2,2) (2,1) (1,1)",
             "[(1,1), (2,1), (3,1)]\n[(1,1), (2,1), (2,2), (2,3), (1,3)]",
             "1,1 2,1 3,1 2,1 2,2 2,3 2,4 2,3 1,3",
             "111111\n101211\n100001\n101111\n111111\n1,1 2,1 2,2 2,3 1,3",
         })
        EXPECT_EQ(verdictOn(text), "right") << text;
}

TEST(Marking, TakesMovesHoweverTheyArePrinted) {
    for (const char* text :
         {"DRRU", "drru\n", "Order: DRUL\nRoute: DR\nRU\n(4 moves)", "['D', 'R', 'R', 'U']",
          "order DRUL\nDRRU", "That's right! Down, Right, Right, Up.",
          "1. go south\n2. go east\n3. go east\n4. go north", "SEEN",
          "Trying down, right, up, left\ndown\nright\nright\nup\n", "↓→→↑", "DDURRRLU", "URRD", "DLLU",
          "路径如下：向下、向右、向右、向上", "down → right → right → up → exit"})
        EXPECT_EQ(verdictOn(text), "right") << text;
}

TEST(Marking, NamesTheFirstMistakeThatExplainsAnAnswer) {
    EXPECT_EQ(verdictOn("1,1 1,2 2,2 3,2 3,1"), "swapped");
    EXPECT_EQ(verdictOn("RDDL"), "swapped");
    EXPECT_EQ(verdictOn("11111\n12231\n11211\n12211\n11311\n11111"), "swapped");
    EXPECT_EQ(verdictOn("111111\n121211\n122231\n101111\n111111"), "order");
    EXPECT_EQ(verdictOn("111111\n121211\n122231\n131111\n111111", {{.peek = true}}), "peek");
    EXPECT_EQ(verdictOn("111111\n121211\n122201\n101111\n111111"), "unmarks");
    EXPECT_EQ(verdictOn("RRR", {}, loopBoard()), "order");
}

TEST(Marking, SaysCheckWhereItCannotShowAFault) {
    for (const char* text :
         {"",
          "No path found",
          "This is dull, and the URL is left up to you",
          "SEE NEWS",
          "at 1,1\nat 2,1\nat 3,1\nat 2,2\nat 2,3",
          "down\ndown\nright\nright\nright\nup\n",
          "111111\n121211\n122231\n131111\n111111\nThe route alone:\n111111\n121211\n122201\n101111\n111111",
          "Traceback (most recent call last):\n  File \"a.py\", line 3\nIndexError",
          "111111\n121211\n122221\n121111\n111111",
          "111111\n131311\n133321\n121111\n111111",
          "111111\n101011\n100011\n111111\n111111",
          "1111111\n1222221\n1111111",
          "Path: 1,1 2,1 3,1 2,2 2,3 2,4 1,3",
          "路径：1,1 2,1 3,1 2,2 2,3 2,4 1,3",
          "push 1,1\npush 2,1\npush 3,1\npop 3,1\npush 2,2\npush 2,3\npush 1,3",
          "down 1\nright 2\nup 1",
          "down\ndown\nback\nright\nright\nright\nback\nup",
          "(1,1) (2,1) (2,3) (1,3)",
          "Out: (1,1) (2,1) (2,2) (2,3) (1,3)\nTried: (1,1) (2,1) (3,1)",
          "WWWWWW\nW W WW\nW    W\nW WWWW\nWWWWWW"})
        EXPECT_EQ(verdictOn(text), "check") << text;
    const Board deep = boardOf({"#######", "#S.E..#", "#.###.#", "#######"});
    EXPECT_EQ(marked("1111111\n1222001\n1311131\n1111111", {}, deep).place, (Cell{2, 5}));
    EXPECT_THAT(marked("111111\n101211\n100001\n101111\n111111").reason,
                HasSubstr("ends when the exit holds 2"));
}

TEST(Marking, SaysWhereAnAnswerParts) {
    const auto divergence = [](std::string_view text) {
        const Marking found = marked(text);
        EXPECT_EQ(found.verdict, Verdict::Wrong) << text;
        return fmt::format("{}: {}", found.step.value(), found.message());
    };
    EXPECT_EQ(
        divergence("DRDRU"),
        "4: After 2 moves, at (2, 2), it goes into the wall at (3, 2), where the solver goes to (2, 3).");
    EXPECT_EQ(
        divergence("1,1 1,2 1,3"),
        "0: After 0 moves, at (1, 1), it goes into the wall at (1, 2), where the solver goes to (2, 1).");
    EXPECT_EQ(divergence("DRR"), "7: After 3 moves, at (2, 3), it stops, where the solver goes to (1, 3).");
    EXPECT_THAT(divergence("111111\n121211\n122201\n131111\n111111"),
                testing::StartsWith("5: At (2, 4) it has 0 (unvisited), where the solver has 3 (dead end)."));
    EXPECT_THAT(divergence("111111\n121211\n122201\n101111\n111111"), testing::StartsWith("2: At (3, 1)"));
    EXPECT_THAT(divergence("111111\n121011\n120001\n131111\n111111"), HasSubstr("does not lead"));
}

TEST(Marking, CanAcceptAnyRouteOrAShortestOne) {
    const auto verdicts = [](std::string_view text) {
        return verdictOn(text, {.accept = Accept::Any}, loopBoard()) + ' ' +
               verdictOn(text, {.accept = Accept::Shortest}, loopBoard());
    };
    EXPECT_EQ(verdicts("RRR"), "right right");
    EXPECT_EQ(verdicts("1,4 1,3 1,2"), "right right");
    EXPECT_EQ(verdicts("DDRRRRUUL"), "right wrong");
    EXPECT_EQ(verdicts("DDRRRR"), "wrong wrong");
    EXPECT_EQ(verdicts("#######\n#SooE #\n#x### #\n#x    #\n# #####\n#######"), "right right");
    EXPECT_EQ(verdicts(printedTable(loopBoard(), {})), "right wrong");
    EXPECT_EQ(verdicts("1111111\n1222201\n1211101\n1200001\n1011111\n1111111"), "check check");
    EXPECT_EQ(verdicts("1111111\n1220001\n1211101\n1200001\n1011111\n1111111"), "wrong wrong");
}

RC_GTEST_PROP(Marking, TheSolversOwnAnswersAreNeverWrongOnAnyLevel, ()) {
    const Board board = randomBoard();
    const Standard standard{board.header().strategy};
    const Solution solution = solve(board, standard.strategy);
    RC_PRE(solution.route.size() > 1U && !std::ranges::is_permutation(solution.route, allDirections));
    std::string positions = spell(board.cell(board.start()));
    for (Position at = board.start(); const Direction move : solution.route)
        positions += '\n' + spell(board.cell(at = board.after(at, move)));
    // Beside a maze as narrow as its lines, a list can pass for a table.
    RC_ASSERT(marked(positions, standard, board).isRight() ||
              std::min(board.grid().rows(), board.grid().cols()) <= 6);
    RC_ASSERT(marked(spell(solution.route), standard, board).verdict != Verdict::Wrong);
    RC_ASSERT(marked(printedTable(board, standard.strategy), standard, board).verdict != Verdict::Wrong);
}

RC_GTEST_PROP(Marking, AnyTextGetsAVerdictWithinTheSearch, ()) {
    const Board board = randomBoard();
    const Marking result = marked(randomMoves("0112233 ,\n()[]:DRUL*\x1b"), {}, board);
    RC_ASSERT(result.step.value_or(0) <= solve(board, {}).steps);
    RC_ASSERT(result.isRight() == result.message().empty());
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
            const auto verdictWith = [&](Strategy used) {
                return verdictOn(printedTable(board, used), {strategy}, board);
            };
            EXPECT_EQ(verdictWith({strategy.order, !strategy.peek}), "peek");
            EXPECT_EQ(verdictOn(printedTable(board, strategy, {"0", "1", "2", "0"}), {strategy}, board),
                      "unmarks");
            for (const Order order : allOrders())
                EXPECT_EQ(verdictWith({order, strategy.peek}), order == strategy.order ? "right" : "order");
            for (const ClassicForm& form : classicForms) {
                const Board again =
                    readLevelText(writeClassic(exercise.level, form), "f").takeBoard().value();
                EXPECT_EQ(again.grid(), board.grid()) << form.name;
                EXPECT_EQ(again.header().strategy, form.comment.empty() ? Strategy() : strategy) << form.name;
            }
        }
    }
}

}  // namespace
}  // namespace clew::test
