#include "maze/route_facts.hpp"

#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "maze/best_way.hpp"
#include "maze/difficulty.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

/// Every string of so many moves that leads out, without stopping on a `banned` tile.
std::size_t routesOut(const Board& board, Position from, std::size_t moves, char banned = ' ') {
    if (board.isExit(from) || moves == 0) return board.isExit(from) ? 1 : 0;
    std::size_t routes = 0;
    for (const Direction way : allDirections) {
        const Position to = board.after(from, way);
        if (to != from && symbolOf(board.grid()[board.tile(to)]) != banned)
            routes += routesOut(board, to, moves - 1, banned);
    }
    return routes;
}

RC_GTEST_PROP(RouteFacts, AgreeWithTryingEveryString, ()) {
    const Board board = randomBoard();
    const RouteFacts facts = findingRouteFacts(board).finish();
    RC_ASSERT(facts.shortest == shortestLength(board));
    if (facts.shortest > 8U) return;
    const std::size_t shortest = facts.shortest.value_or(0);
    RC_ASSERT(facts.shortestRoutes == routesOut(board, board.start(), shortest));

    std::string unused;
    for (const char gate : std::string_view("123456789ABCD")) {
        if (std::ranges::count(board.grid().tiles(), *tileOf(gate)) > 0 &&
            routesOut(board, board.start(), shortest, gate) > 0)
            unused += gate;
    }
    RC_ASSERT(facts.unused == unused);

    // Each other route leaves the first one exactly once for the first time.
    std::size_t others = 0;
    for (const Edge parting : facts.branchings) {
        const std::size_t made =
            std::ranges::find(facts.route, parting.from, &Edge::from) - facts.route.begin();
        const std::size_t routes =
            routesOut(board, board.after(parting.from, parting.move), shortest - made - 1);
        RC_ASSERT(routes > 0U);
        others += routes;
    }
    if (facts.shortest) RC_ASSERT(others + 1 == facts.shortestRoutes);
}

RC_GTEST_PROP(RouteFacts, HaveTheRouteThatANudgeBegins, ()) {
    const Board board = randomBoard();
    const Distances distances = Distances::measuring(board).finish();
    std::vector<Action> route;
    for (const Edge edge : findingRouteFacts(board, board.header().strategy.order).finish().route)
        route.push_back(actionOf(edge.move));
    RC_ASSERT(route == BestWay(board, distances, std::array{board.start()}).whole());
}

RC_GTEST_PROP(ShortestRoute, OnAPlainBoardIsTheFloods, ()) {
    const Board board = randomBoard(Tiles::Plain);
    const Order order = board.header().strategy.order;
    RC_ASSERT(findingShortestRoute(board, order).finish() ==
              flooding(board, FloodUntil::FirstExit, order).finish().route);
}

TEST(RouteFacts, StopCountingAtAThousand) {
    Grid field(40, 40);
    field.set({0, 0}, Tile::Start);
    field.set({39, 39}, Tile::Exit);
    const Board board = Board::make({.grid = field}).value();
    EXPECT_EQ(findingRouteFacts(board).finish().shortestRoutes, 1'000U);
}

TEST(Difficulty, CountsTheLuckOfEachRealChoiceAndFourForARule) {
    const Board comb = boardOf({"S.......E", "#.#.#.#.#", "#########"});
    const Board crossings = boardOf({"#.#.#.#.#.#", "S.........E", "#.#.#.#.#.#"});
    const Board dark = boardOf({"#.#.#.#.#.#", "S.........E", "#.#.#.#.#.#"}, {.light = 2});
    EXPECT_DOUBLE_EQ(findingRouteFacts(comb).finish().luck, 4);
    const RouteFacts routes = findingRouteFacts(crossings).finish();
    EXPECT_NEAR(routes.luck, 7.92, 0.01);
    EXPECT_EQ(difficultyOf(crossings, routes), 1);
    EXPECT_EQ(difficultyOf(dark, routes), 2);
}

TEST(Difficulty, AnEmptyRoomIsEasyHoweverLarge) {
    Grid room(30, 30);
    room.set({5, 5}, Tile::Start);
    room.set({25, 25}, Tile::Exit);
    const Board board = Board::make({.grid = room}).value();
    EXPECT_EQ(difficultyOf(board, findingRouteFacts(board).finish()), 1);
}

}  // namespace
}  // namespace clew::test
