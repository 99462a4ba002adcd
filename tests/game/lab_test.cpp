#include "game/lab/lab.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

std::unique_ptr<Lab> labFor(const Board& board, Strategy strategy = {}, bool compare = false) {
    return Lab::making(makingPuzzle(board).finish(), strategy, compare).finish();
}

std::string sentenceAt(const Board& board, std::size_t step, Strategy strategy = {}) {
    const auto lab = labFor(board, strategy);
    lab->seek(step);
    return lab->thought().sentence;
}

RC_GTEST_PROP(Lab, SeekingFromEitherSideGivesTheStateOfRunningThatFar, ()) {
    const PuzzlePtr puzzle = makingPuzzle(randomBoard()).finish();
    const Strategy strategy = puzzle->board.header().strategy;
    const auto sought = labFor(puzzle->board, strategy, true);
    RC_ASSERT(sought->trace().steps.size() == puzzle->par.solverSteps);
    const auto anyStep = rc::gen::inRange<std::size_t>(0, sought->length() + 1);
    for (int wander = 0; wander < 3; ++wander) sought->seek(*rc::gen::resize(rc::kNominalSize, anyStep));
    sought->seek(*rc::gen::element<std::size_t>(0, sought->length()));
    const std::size_t step = *rc::gen::resize(rc::kNominalSize, anyStep);
    sought->seek(step);

    const auto stepped = labFor(puzzle->board, strategy, true);
    while (stepped->step() < step) stepped->stepBy(1);
    RC_ASSERT(std::ranges::equal(sought->cursor().stack(), stepped->cursor().stack()));
    RC_ASSERT(sought->playback().deadEnds() == stepped->playback().deadEnds());
    RC_ASSERT(*sought->scene().overlay == *stepped->scene().overlay);
    RC_ASSERT(sought->breadthFirst()->overlay == stepped->breadthFirst()->overlay);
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
    const auto lab = labFor(boardOf({"S...E", ".#.##", "##.##"}));
    for (const std::size_t expected : {1, 6, 10}) {
        lab->seekBacktrack();
        EXPECT_EQ(lab->step(), expected);
    }
}

TEST(Lab, PlaysAtItsSpeedAndStopsAtTheEnd) {
    const auto lab = labFor(classicBoard());
    lab->play({});
    lab->advance(Time() + Duration(2500), 1);
    EXPECT_EQ(lab->step(), 2U);
    lab->advance(Time() + Duration(3000), 1000);
    EXPECT_EQ(lab->step(), 11U);
    EXPECT_FALSE(lab->isPlaying());
}

TEST(Lab, UsesThePuzzlesOwnRecordOfOneByteAStep) {
    static_assert(sizeof(Step) == 1);
    const auto lab = labFor(classicBoard());
    EXPECT_EQ(&lab->trace(), &lab->puzzle()->trace);
    EXPECT_EQ(lab->trace().steps.size(), 11U);
}

TEST(Lab, ShowsWhatEachSearchConcludesOnlyAtItsEnd) {
    const auto shut = labFor(boardOf({"S.#E"}));
    const auto open = labFor(boardOf({"S.E"}), {}, true);
    const TileIndex start = open->board().start().tile();
    for (const bool atEnd : {true, false}) {
        shut->seek(atEnd ? 2 : 1);
        open->seek(atEnd ? 2 : 1);
        EXPECT_EQ(shut->scene().overlay->has(shut->board().start().tile(), mark::deadEnd), atEnd);
        EXPECT_EQ(open->breadthFirst()->overlay.has(start, mark::links(Line::Route)), atEnd);
        EXPECT_TRUE(open->breadthFirst()->overlay.has(start, mark::flooded));
    }
}

}  // namespace
}  // namespace clew::test
