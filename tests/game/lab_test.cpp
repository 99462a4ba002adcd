#include "game/lab/lab.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

std::string sentenceAt(const Board& board, std::size_t step, Strategy strategy = {}) {
    Lab lab(makePuzzle(board), strategy, false);
    lab.seek(step);
    return lab.thought().sentence;
}

RC_GTEST_PROP(Lab, SeekingFromEitherSideGivesTheStateOfRunningThatFar, ()) {
    const PuzzlePtr puzzle = makePuzzle(randomBoard());
    const Strategy strategy = puzzle->board.header().strategy;
    Lab sought(puzzle, strategy, true);
    RC_ASSERT(sought.trace().steps.size() == puzzle->par.solverSteps);
    const auto anyStep = rc::gen::inRange<std::size_t>(0, sought.length() + 1);
    for (int wander = 0; wander < 3; ++wander) sought.seek(*rc::gen::resize(rc::kNominalSize, anyStep));
    sought.seek(*rc::gen::element<std::size_t>(0, sought.length()));
    const std::size_t step = *rc::gen::resize(rc::kNominalSize, anyStep);
    sought.seek(step);

    Lab stepped(puzzle, strategy, true);
    while (stepped.step() < step) stepped.stepBy(1);
    RC_ASSERT(std::ranges::equal(sought.playback().cursor().stack(), stepped.playback().cursor().stack()));
    RC_ASSERT(sought.playback().deadEnds() == stepped.playback().deadEnds());
    RC_ASSERT(*sought.scene().overlay == *stepped.scene().overlay);
    RC_ASSERT(*sought.breadthFirst()->scene().overlay == *stepped.breadthFirst()->scene().overlay);
}

TEST(Lab, ExplainsEachStep) {
    EXPECT_EQ(sentenceAt(classicBoard(), 0), "Down comes first and is open, so go down.");
    EXPECT_EQ(sentenceAt(classicBoard(), 1), "No way on: back to (1, 1).");
    EXPECT_EQ(sentenceAt(classicBoard(), 2), "Down is visited, so go right.");
    EXPECT_EQ(sentenceAt(boardOf({"E#", ".S"}), 1),
              "Down is a wall and right is visited, so go up, to the exit.");
    EXPECT_EQ(sentenceAt(boardOf({"aS<", "EA#"}), 0),
              "Down is locked, right is against an arrow and up is a wall, so go left and take the key.");
    EXPECT_EQ(sentenceAt(boardOf({"ES."}), 0, stackProgram),
              "A peek shows the exit one move away, so go left.");
    EXPECT_EQ(sentenceAt(boardOf({"S.#E"}), 2),
              "Back at the start with nothing left to try: there is no way out.");
}

TEST(Lab, JumpsFromOneBacktrackToTheNext) {
    Lab lab(makePuzzle(boardOf({"S...E", ".#.##", "##.##"})), {}, false);
    for (const std::size_t expected : {1, 6, 10}) {
        lab.seekBacktrack();
        EXPECT_EQ(lab.step(), expected);
    }
}

TEST(Lab, PlaysAtItsSpeedAndStopsAtTheEnd) {
    Lab lab(makePuzzle(classicBoard()), {}, false);
    lab.play({});
    lab.advance(Time() + Duration(2500), 1);
    EXPECT_EQ(lab.step(), 2U);
    lab.advance(Time() + Duration(3000), 1000);
    EXPECT_EQ(lab.step(), 11U);
    EXPECT_FALSE(lab.isPlaying());
}

TEST(Lab, RecordsAStepInOneByte) {
    EXPECT_EQ(sizeof(Step), 1U);
    EXPECT_EQ(record(classicBoard(), {}).steps.capacity(), 11U);
}

}  // namespace
}  // namespace clew::test
