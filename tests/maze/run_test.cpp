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
    EXPECT_EQ(board.placing(played(board, "RR").position()).keys(), 1);
    EXPECT_EQ(played(board, "RRBB").position(), board.start());
}

TEST(Run, PaysOnlyForDeadEndsThatAreNews) {
    const Board board = boardOf({"S.E", ".##", ".##"});
    EXPECT_EQ(played(board, "H").hintCost(), 4U);
    EXPECT_EQ(played(board, "HH").hintCost(), 4U);
    EXPECT_EQ(played(board, "NH").hintCost(), 7U);
    EXPECT_EQ(played(board, "DUH").hintCost(), 2U);
}

TEST(Run, ANudgeCostsThreeUnlessNoStepWasMadeSinceTheLast) {
    const Board pockets = boardOf({"S.........E", "#######.#.#"});
    EXPECT_EQ(played(pockets, "N").hintCost(), 3U);
    EXPECT_EQ(played(pockets, "NUN").hintCost(), 3U);
    EXPECT_EQ(played(pockets, "NRN").hintCost(), 6U);
    EXPECT_EQ(played(boardOf({"S#E"}), "N").hintCost(), 3U);
}

TEST(Run, UndoGivesHelpsPriceBackAndChargesItAnew) {
    const Board board = boardOf({"S.E", ".##", ".##"});
    auto run = played(board, "HN");
    for (const std::size_t score : {4U, 0U}) {
        EXPECT_FALSE(run.undo());
        EXPECT_EQ(run.score(), score);
    }
    run.apply(Action::Hint);
    EXPECT_EQ(run.score(), 4U);
}

RC_GTEST_PROP(Run, WhatIsUndoneLeavesNoTraceInWhatFollows, ()) {
    const Board board = randomBoard();
    clew::Run run(board);
    for (const char letter : randomMoves("UUDDLLRRBBZZZZHN")) {
        if (letter != 'Z') {
            run.apply(static_cast<Action>(letter));
        } else if (!run.moves().empty()) {
            run.undo();
        }
    }
    const auto replayed = played(board, run.moves());
    RC_ASSERT(std::ranges::equal(run.thread(), replayed.thread()));
    RC_ASSERT(std::ranges::equal(run.threadMoves(), replayed.threadMoves()));
    RC_ASSERT(run.score() == replayed.score());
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
    for (const char letter : randomMoves("FFFFFFFFFFHHHHNUDLRB")) {
        if (fresh.finished()) break;
        const auto hint = std::make_shared<Trace>(hintFor(board, fresh));
        if (letter == 'H') {
            fresh.accept(hint);
        } else if (letter != 'F') {
            fresh.apply(static_cast<Action>(letter));
        } else if (hint->routeLength() > 0) {
            fresh.apply(hint->routeMove(0));
        }
    }
    RC_ASSERT(played(board, fresh.moves()).hintCost() == fresh.hintCost());
}

}  // namespace
}  // namespace clew::test
