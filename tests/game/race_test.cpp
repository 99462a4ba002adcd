#include "game/play/race.hpp"

#include <gtest/gtest.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

Race raceOf(const Board& board, std::string_view moves, std::string_view seen = {}) {
    return {makingPuzzle(board).finish(), moves, played(board, moves).score(), seen};
}

bool solversMapShows(const Race& race, Cell cell, Decals marks) {
    const Scene scene = race.lane(Race::Solver).scene;
    return scene.overlay->has(scene.grid->index(cell), marks);
}

TEST(Race, RunsBothOnOneClockAndHelpHoldsTheBallBack) {
    Race race = raceOf(boardOf({"S.E", ".##", ".##"}), "NRR");
    race.runTo(3.8);
    EXPECT_NEAR(std::get<BallPose>(race.lane(Race::Player).runner).stance.spot.col, 0.8, 1e-9);
    EXPECT_NEAR(std::get<SolverPose>(race.lane(Race::Solver).runner).stance.spot.row, 0.5, 1e-9);
    race.runTo(5);
    EXPECT_TRUE(race.lane(Race::Player).isOut);
    EXPECT_FALSE(race.isOver());
    race.runTo(99);
    EXPECT_EQ(race.lane(Race::Player).count, 5U);
    EXPECT_EQ(race.lane(Race::Solver).count, 6U);
    EXPECT_TRUE(solversMapShows(race, {2, 0}, decal::deadEnd));
}

TEST(Race, DrawsNoShortestRouteThatThePlayerMissed) {
    for (const auto& [moves, showsRoute] : {std::pair{"RR", true}, {"DURR", false}}) {
        Race race = raceOf(boardOf({"S.E", ".##"}), moves);
        race.runTo(4);
        EXPECT_EQ(solversMapShows(race, {0, 1}, decal::links(Line::Route)), showsRoute);
    }
}

TEST(Race, LightsNoMoreOfADarkLevel) {
    Race race = raceOf(boardOf({"E.S......."}, {.light = 2}), "LL", "0 5");
    race.runTo(7);
    EXPECT_TRUE(solversMapShows(race, {0, 4}, decal::light));
    EXPECT_FALSE(solversMapShows(race, {0, 5}, decal::light));
    EXPECT_FALSE(race.lane(Race::Solver).isSeen);
}

}  // namespace
}  // namespace clew::test
