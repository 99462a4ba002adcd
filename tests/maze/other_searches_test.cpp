// Breadth-first search and A* as the lab steps through them, and the wall follower.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "maze/queue_search.hpp"
#include "maze/search_plan.hpp"
#include "maze/wall_follower.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

Solution solutionBy(Algorithm algorithm, const Board& board) {
    return searching(board, {algorithm, board.header().strategy}).finish()->solution();
}

bool leadsOut(const Board& board, const std::vector<Direction>& route) {
    Position at = board.start();
    for (const Direction move : route) {
        if (board.isExit(at) || !board.move(at, move).works()) return false;
        at = board.after(at, move);
    }
    return board.isExit(at);
}

RC_GTEST_PROP(BreadthFirst, FindsTheSameRouteAsTheFastSearch, ()) {
    const Board board = randomBoard();
    const Solution solution = solutionBy(Algorithm::BreadthFirst, board);
    const auto route = findingShortestRoute(board, board.header().strategy.order).finish();
    RC_ASSERT(solution.solved == route.has_value());
    RC_ASSERT(spell(solution.route) == spell(route.value_or(std::vector<Direction>())));
}

RC_GTEST_PROP(AStar, FindsAShortestRoute, ()) {
    const Board board = randomBoard();
    const Solution solution = solutionBy(Algorithm::AStar, board);
    RC_ASSERT(shortestLength(board) ==
              (solution.solved ? std::optional(solution.route.size()) : std::nullopt));
    RC_ASSERT(solution.solved == leadsOut(board, solution.route));
}

RC_GTEST_PROP(AStar, NoMoveLowersItsGuessByMoreThanOne, ()) {
    const Board board = randomBoard();
    const Estimate estimate(board);
    for (const Position from : flood(board, FloodUntil::Exhausted).reached) {
        const std::uint32_t guess = estimate.from(board.cell(from));
        RC_ASSERT(!board.isExit(from) || guess == 0U);
        for (const Direction way : allDirections)
            RC_ASSERT(guess <= 1 + estimate.from(board.cell(board.after(from, way))));
    }
}

TEST(AStar, TakesAPortalOrIceThatLeadsAwayFromTheExitFirst) {
    EXPECT_EQ(spell(solutionBy(Algorithm::AStar, boardOf({"1S......E2", "##########", "12########"})).route),
              "LRL");
    EXPECT_EQ(spell(solutionBy(Algorithm::AStar, boardOf({"S......E", ".######.", ".~~~~~~."})).route),
              "DDRUU");
}

TEST(AStar, CrossesOpenGroundWithoutLookingAround) {
    const Board board = boardOf({"S.....", "......", "......", ".....E"});
    EXPECT_EQ(solutionBy(Algorithm::AStar, board).steps, 9U);
    EXPECT_EQ(solutionBy(Algorithm::BreadthFirst, board).steps, 24U);
}

TEST(AStar, FindsTheNearestOfManyExits) {
    EXPECT_EQ(spell(solutionBy(Algorithm::AStar,
                               boardOf({"EEEEEEEEE", "#########", "E...S..E.", "#########", "EEEEEEEEE"}))
                        .route),
              "RRR");
}

RC_GTEST_PROP(Queue, AStepBackRestoresIt, (bool guesses)) {
    const Board board = randomBoard(*rc::gen::element(Tiles::Plain, Tiles::Any));
    QueueSearch search(board, board.header().strategy.order,
                       guesses ? std::optional(Estimate(board)) : std::nullopt);
    const auto contents = [&] {
        std::vector<std::pair<Position, std::uint32_t>> all;
        for (const Position position : search.front(1'000'000))
            all.emplace_back(position, search.movesTo(position));
        RC_ASSERT(all.size() == search.waiting());
        return all;
    };
    std::vector history(1, contents());
    for (; !search.isOver(); history.push_back(contents())) search.forward();
    for (history.pop_back(); !history.empty(); history.pop_back()) {
        search.backward();
        RC_ASSERT((contents() == history.back()));
    }
}

RC_GTEST_PROP(WallFollower, AlwaysEndsAndItsRouteCanBeWalked, ()) {
    const Board board = randomBoard();
    const Solution solution = solutionBy(Algorithm::WallFollower, board);
    RC_ASSERT(solution.solved == leadsOut(board, solution.route));
}

RC_GTEST_PROP(WallFollower, SolvesAnyMazeWithoutLoopsByItsOneRoute, (std::uint64_t seed)) {
    const Board board =
        Board::make(generate({.rows = 11, .cols = 15, .style = MazeStyle::Kruskal, .seed = seed}).value())
            .value();
    RC_ASSERT(shortestLength(board) == solutionBy(Algorithm::WallFollower, board).route.size());
}

TEST(WallFollower, KeepsItsRightHandOnTheWall) {
    const Solution solution = solutionBy(Algorithm::WallFollower, boardOf({"S.E", "..."}));
    EXPECT_EQ(spell(solution.route), "DRRU");
}

TEST(WallFollower, WalksStraightOnUntilItFindsAWall) {
    EXPECT_EQ(spell(solutionBy(Algorithm::WallFollower, boardOf({".....", "..S..", ".....", "....E"})).route),
              "DDRR");
}

TEST(WallFollower, NoticesThatItGoesInCircles) {
    const WallWalk round =
        followingWall(boardOf({"S....", ".....", "..E..", ".....", "....."}), Strategy().order).finish();
    EXPECT_TRUE(round.circles);
    EXPECT_EQ(round.trace.steps.size(), 16U);
    const WallWalk shut = followingWall(boardOf({"S#E"}), Strategy().order).finish();
    EXPECT_FALSE(shut.circles || shut.trace.solution.solved);
}

}  // namespace
}  // namespace clew::test
