#include "game/editor/suggestions.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

TEST(Suggestions, CloseTheGapThatMakesAKeyPointless) {
    const Board board = boardOf({"a.....##", ".#.#S..E", "....#A.#", "###...##"});
    const Suggestions found = suggesting(board).finish();
    ASSERT_FALSE(found.changes.empty());
    EXPECT_EQ(found.present.steps, 3U);
    EXPECT_EQ(found.changes[0].cell, (Cell{1, 5}));
    EXPECT_EQ(found.changes[0].tile, Tile::Wall);
}

TEST(Suggestions, OpenAWayOutWhereThereIsNone) {
    const Suggestions found = suggesting(boardOf({"#####", "#S#E#", "#####"})).finish();
    ASSERT_EQ(found.changes.size(), 1U);
    EXPECT_EQ(found.changes[0].cell, (Cell{1, 2}));
}

TEST(Suggestions, OnABuildingLevelRaiseWhatTheBestBuildGains) {
    const Suggestions found =
        suggesting(boardOf({"S....", ".#.#.", "..E#.", "....."}, {.walls = 1})).finish();
    ASSERT_FALSE(found.changes.empty());
    EXPECT_GT(found.changes[0].depth.merit, found.present.merit);
}

RC_GTEST_PROP(Suggestions, AreWhatTheyClaim, ()) {
    const Board board = randomBoard();
    const Suggestions found = suggesting(board).finish();
    for (const auto& [cell, tile, depth] : found.changes) {
        Level level = board.level();
        level.grid.set(cell, tile);
        RC_ASSERT(shortestLength(Board::make(level).value()) == depth.steps);
        RC_ASSERT(depth.merit > found.present.merit);
    }
}

}  // namespace
}  // namespace clew::test
