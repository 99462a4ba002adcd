#include "maze/best_way.hpp"

#include <deque>
#include <unordered_map>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

/// The plain way to find one distance, to check the table against.
std::uint32_t distanceFrom(const Board& board, Position start) {
    std::unordered_map<Position, std::uint32_t> moves{{start, 0}};
    for (std::deque queue{start}; !queue.empty(); queue.pop_front()) {
        const std::uint32_t soFar = moves[queue.front()];
        if (board.isExit(queue.front())) return soFar;
        for (const Direction way : allDirections) {
            const Position to = board.after(queue.front(), way);
            if (moves.emplace(to, soFar + 1).second) queue.push_back(to);
        }
    }
    return Distances::noWayOut;
}

std::string nudgeAfter(const Board& board, std::string_view moves) {
    const Distances distances = Distances::measuring(board).finish();
    return lettersOf(BestWay(board, distances, played(board, moves).thread()).beginning());
}

std::vector<Slip> slipsOf(const Board& board, std::string_view moves) {
    return findingSlips(board, Distances::measuring(board).finish(), moves).finish();
}

RC_GTEST_PROP(Distances, AgreeWithASearchFromEachPosition, ()) {
    const Board board = randomBoard(*rc::gen::element(Tiles::Plain, Tiles::Any));
    const Distances distances = Distances::measuring(board).finish();
    for (const Position position : flood(board, FloodUntil::Exhausted).reached)
        RC_ASSERT(distances[position] == distanceFrom(board, position));
}

TEST(BestWay, ANudgeGoesAsFarAsTheNextRealChoice) {
    const Board board = boardOf({"S...#E", "#.#...", "#.#.##"});
    EXPECT_EQ(nudgeAfter(board, ""), "R");
    EXPECT_EQ(nudgeAfter(board, "R"), "RRD");
    EXPECT_EQ(nudgeAfter(board, "RRRD"), "RRU");
    EXPECT_EQ(nudgeAfter(boardOf({"S.#E"}), "R"), "");
}

TEST(BestWay, WindsBackOnlyWhereWalkingIsLonger) {
    EXPECT_EQ(nudgeAfter(boardOf({"E.S.."}), "RR"), "LLLL");
    EXPECT_EQ(nudgeAfter(boardOf({"E.S>."}), "RR"), "BBLL");
}

TEST(Slips, CountStepsButNotHelpAndSayWhatEachCost) {
    EXPECT_THAT(slipsOf(boardOf({"..S..E"}), "NRLHLRRRR"), ElementsAre(FieldsAre(2, 2), FieldsAre(3, 2)));
    EXPECT_THAT(slipsOf(boardOf({"S.#E"}), "RL"), testing::IsEmpty());
}

RC_GTEST_PROP(BestWay, FollowingNudgesAlwaysFinishesWithNoSlip, ()) {
    const Board board = randomBoard();
    RC_PRE(shortestLength(board).has_value());
    const Distances distances = Distances::measuring(board).finish();
    auto run = played(board, *rc::gen::arbitrary<bool>() ? randomMoves("UDLRB") : "");
    const std::size_t strayed = run.steps();
    const std::size_t promised = BestWay(board, distances, run.thread()).length().value();

    while (!run.finished()) {
        const std::vector<Action> nudge = BestWay(board, distances, run.thread()).beginning();
        RC_ASSERT(!nudge.empty());
        run.nudge();
        for (const Action action : nudge) RC_ASSERT(run.step(action).has_value());
        RC_ASSERT(run.steps() <= strayed + promised);
    }
    for (const Slip& slip : slipsOf(board, run.moves())) RC_ASSERT(slip.step <= strayed);
}

RC_GTEST_PROP(BestWay, KeptUpStepByStepEqualsOneWorkedOutAfresh, ()) {
    const Board board = randomBoard();
    const Distances distances = Distances::measuring(board).finish();
    clew::Run run(board);
    BestWay kept(board, distances, run.thread());
    for (const char letter : randomMoves("UUDDLLRRB")) {
        run.step(static_cast<Action>(letter));
        kept.follow(run.thread());
    }
    RC_ASSERT(lettersOf(kept.whole()) == lettersOf(BestWay(board, distances, run.thread()).whole()));
}

}  // namespace
}  // namespace clew::test
