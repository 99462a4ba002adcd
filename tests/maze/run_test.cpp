#include "maze/run.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

TEST(Run, LeavesOutWhatDidNothing) {
    const Board board = boardOf({"S.E."});
    EXPECT_EQ(played(board, "BURRRH").moves(), "RR");
}

TEST(Run, ALoopShortensTheThread) {
    const Board board = boardOf({"S..#E", "#..##"});
    const auto run = played(board, "RRDLU");
    EXPECT_EQ(run.thread().size(), 2U);
    EXPECT_EQ(run.steps(), 5U);
}

TEST(Run, WindingBackUndoesArrowsAndKeys) {
    const Board board = boardOf({"S>a#E"});
    EXPECT_EQ(played(board, "RR").position().keys(), 1);
    EXPECT_EQ(played(board, "RRBB").position(), board.start());
}

TEST(Run, PaysOnlyForDeadEndsThatAreNews) {
    const Board board = boardOf({"S.E", ".##", ".##"});
    EXPECT_EQ(played(board, "H").hintCost(), 4U);
    EXPECT_EQ(played(board, "HHN").hintCost(), 4U);
    EXPECT_EQ(played(board, "DUH").hintCost(), 2U);
}

TEST(Run, ANudgePaysOnlyUpToItsEighthMove) {
    const Board pockets = boardOf({"S.........E", "#######.#.#"});
    EXPECT_EQ(played(pockets, "N").hintCost(), 2U);
    EXPECT_EQ(played(pockets, "H").hintCost(), 4U);
}

TEST(Run, EarnsStars) {
    const Board board = boardOf({"S.E", ".##", ".##"});
    const auto stars = [&](std::string_view moves) { return played(board, moves).stars(parOf(board)); };
    EXPECT_EQ(stars("RR"), 3);
    EXPECT_EQ(stars("RHR"), 2);
    EXPECT_EQ(stars("DURR"), 2);
    EXPECT_EQ(stars("HRR"), 1);
    EXPECT_EQ(stars("R"), 0);
}

RC_GTEST_PROP(Run, AHintAtTheStartThenFollowedTiesWithTheSolver, ()) {
    const Board board = randomBoard();
    const Solution solution = solve(board, board.header().strategy);
    RC_PRE(solution.solved);
    const auto run = played(board, "H" + spell(solution.route));
    RC_ASSERT(run.finished());
    RC_ASSERT(run.score() == solution.steps);
}

RC_GTEST_PROP(Run, ReadingOnInTheLastSearchCostsWhatAFreshOneWould, ()) {
    const Board board = randomBoard();
    clew::Run fresh(board);
    // `F` follows the route, so that most questions are asked on it.
    for (const char letter : randomMoves("FFFFFFFFFFNNNNHUDLRB")) {
        if (fresh.finished()) break;
        const auto hint = std::make_shared<Hint>(board, fresh.thread());
        if (letter == 'H' || letter == 'N') {
            fresh.accept(static_cast<Action>(letter), hint);
        } else if (letter != 'F') {
            fresh.apply(static_cast<Action>(letter));
        } else if (hint->length() > 0) {
            fresh.apply(hint->move(0));
        }
    }
    RC_ASSERT(played(board, fresh.moves()).hintCost() == fresh.hintCost());
}

}  // namespace
}  // namespace clew::test
