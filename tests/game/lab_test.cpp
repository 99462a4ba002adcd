#include "game/lab/lab.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "game/lab/code_listing.hpp"
#include "game/lab/narration.hpp"
#include "maze/tile_numbers.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

std::unique_ptr<Lab> labFor(const Board& board, LabSetup setup = {}) {
    return Lab::making(makingPuzzle(board).finish(), std::move(setup)).finish();
}

std::string sentenceAt(const Board& board, std::size_t step, Strategy strategy = {},
                       Algorithm algorithm = Algorithm::Backtracker) {
    const auto lab = labFor(board, {strategy, {algorithm}});
    lab->seek(step);
    return explain(*lab->searches()[0]).sentence;
}

std::vector<std::size_t> numbersOf(const ShownSearch& search) {
    std::vector<std::size_t> all;
    const TileNumbers* numbers = search.cursor().numbers();
    for (TileIndex tile = 0; numbers != nullptr && tile < search.board().grid().tiles().size(); ++tile)
        all.push_back((*numbers)[tile].value_or(-1));
    return all;
}

RC_GTEST_PROP(Lab, SeekingFromEitherSideGivesTheStateOfRunningThatFar, (bool otherPair)) {
    const Board board = randomBoard();
    using enum Algorithm;
    const LabSetup setup{board.header().strategy, otherPair ? std::vector{AStar, WallFollower}
                                                            : std::vector{Backtracker, BreadthFirst}};
    const auto sought = labFor(board, setup);
    const auto anyStep = rc::gen::inRange<std::size_t>(0, sought->length() + 1);
    for (int wander = 0; wander < 3; ++wander) sought->seek(*rc::gen::resize(rc::kNominalSize, anyStep));
    sought->seek(*rc::gen::element<std::size_t>(0, sought->length()));
    const std::size_t step = *rc::gen::resize(rc::kNominalSize, anyStep);
    sought->seek(step);

    const auto stepped = labFor(board, setup);
    while (stepped->step() < step) stepped->stepBy(1);
    for (const Algorithm algorithm : setup.algorithms) {
        const ShownSearch& one = *sought->search(algorithm);
        const ShownSearch& other = *stepped->search(algorithm);
        RC_ASSERT(one.cursor().head() == other.cursor().head());
        RC_ASSERT(one.playback().deadEnds() == other.playback().deadEnds());
        RC_ASSERT(one.overlay() == other.overlay());
        RC_ASSERT(numbersOf(one) == numbersOf(other));
        RC_ASSERT(explain(one).sentence == explain(other).sentence);
    }
}

TEST(Lab, ExplainsTheOtherSearches) {
    const Board board = boardOf({"S..", ".#.", "..E"});
    const auto sentence = [&](Algorithm algorithm, std::size_t step) {
        return sentenceAt(board, step, {}, algorithm);
    };
    EXPECT_EQ(sentence(Algorithm::BreadthFirst, 0),
              "Take (0, 0), 0 moves out, which has waited longest. Queue (1, 0) and (0, 1).");
    EXPECT_EQ(sentence(Algorithm::BreadthFirst, 7),
              "Take (2, 2) from the queue: it is the exit, 4 moves out.");
    EXPECT_EQ(sentence(Algorithm::AStar, 1),
              "Take (1, 0): 1 so far + 3 guessed = 4, and none is less. Queue (2, 0).");
    EXPECT_EQ(sentence(Algorithm::WallFollower, 2), "Right and ahead are blocked, so turn left and go east.");
    EXPECT_THAT(sentenceAt(boardOf({"S.#E"}), 9, {}, Algorithm::WallFollower),
                testing::HasSubstr("in circles"));
}

TEST(Lab, LightsTheLinesThatTheNextStepRuns) {
    const auto litAt = [](std::size_t step, ProgramChoice choice, Strategy strategy = {}) {
        const auto lab = labFor(classicBoard(), {strategy});
        lab->seek(std::min(step, lab->length() - (strategy.peek ? 1 : 0)));
        const CodeListing program = CodeListing::load(CLEW_SOURCE_DIR "/assets", choice, strategy).value();
        std::string lit;
        for (const CodeListing::Line& line : program.shown())
            lit += CodeListing::runs(line, *lab->searches()[0]) ? line.code : "";
        return lit;
    };
    using testing::HasSubstr;
    for (const auto& [language, push, pop] : {std::tuple(Language::Python, "stack.append", "stack.pop"),
                                              std::tuple(Language::Java, "stack.push", "stack.pop"),
                                              std::tuple(Language::C, "size++", "size--")}) {
        EXPECT_THAT(litAt(0, {true, language}), HasSubstr("solve(r, c)"));
        EXPECT_THAT(litAt(0, {false, language}), HasSubstr(push));
        EXPECT_THAT(litAt(1, {true, language}), HasSubstr("= 3"));
        EXPECT_THAT(litAt(1, {false, language}), HasSubstr(pop));
        for (const bool isRecursive : {false, true}) {
            EXPECT_THAT(litAt(99, {isRecursive, language}), testing::ContainsRegex("return [Tt]rue"));
            EXPECT_THAT(litAt(99, {isRecursive, language}, stackProgram),
                        testing::ContainsRegex("exit|goal"));
        }
    }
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
    EXPECT_EQ(&lab->searches()[0]->stackCursor()->trace(), &lab->puzzle()->trace);
    EXPECT_EQ(lab->length(), 11U);
}

TEST(Lab, ShowsWhatEachSearchConcludesOnlyAtItsEnd) {
    const auto shut = labFor(boardOf({"S.#E"}));
    const auto open = labFor(boardOf({"S.E"}), {{}, {Algorithm::BreadthFirst}});
    const TileIndex start = open->board().tile(open->board().start());
    for (const bool atEnd : {true, false}) {
        shut->seek(atEnd ? 2 : 1);
        open->seek(atEnd ? 3 : 2);
        EXPECT_EQ(
            shut->searches()[0]->overlay().has(shut->board().tile(shut->board().start()), decal::deadEnd),
            atEnd);
        EXPECT_EQ(open->searches()[0]->overlay().has(start, decal::links(Line::Thread)), atEnd);
        EXPECT_TRUE(open->searches()[0]->overlay().has(start, decal::flooded));
    }
}

}  // namespace
}  // namespace clew::test
