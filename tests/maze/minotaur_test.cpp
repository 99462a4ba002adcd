#include <algorithm>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

Move firstMove(std::initializer_list<std::string_view> rows, Direction way) {
    const Board board = boardOf(rows);
    return board.move(board.start(), way);
}

Cell minotaurAfter(std::initializer_list<std::string_view> rows, std::string_view moves) {
    const Board board = boardOf(rows);
    return board.minotaur(played(board, moves).position());
}

TEST(Minotaur, StepsAcrossFirstThenUpOrDownAndNeverGoesRound) {
    EXPECT_EQ(minotaurAfter({"M....", ".....", "..S.E"}, "R"), (Cell{0, 2}));
    EXPECT_EQ(minotaurAfter({"M.#..", ".....", "..S.E"}, "R"), (Cell{1, 1}));
    EXPECT_EQ(minotaurAfter({"M.#..", ".##..", "..S.E"}, "R"), (Cell{0, 1}));
}

TEST(Minotaur, IsStoppedByDoorsWhateverIsHeldAndByNothingElse) {
    EXPECT_EQ(minotaurAfter({"MA.Sa.E"}, "R"), (Cell{0, 0}));
    EXPECT_EQ(minotaurAfter({"M~<1.S.E1"}, "R"), (Cell{0, 2}));
}

TEST(Minotaur, CatchesAMoveIntoHimOverHimOrWithinHisReach) {
    EXPECT_TRUE(firstMove({"SME"}, Direction::Right).isCaught());
    EXPECT_TRUE(firstMove({"S..M#E"}, Direction::Right).isCaught());
    EXPECT_FALSE(firstMove({"S...M#E"}, Direction::Right).isCaught());
    EXPECT_TRUE(firstMove({"S1#1.M#E"}, Direction::Right).isCaught());
    EXPECT_FALSE(firstMove({"MSE"}, Direction::Right).isCaught()) << "reaching the exit ends the chase";

    // He has stepped onto the ice that the next slide would cross.
    const Board board = boardOf({"S###", ".###", ".~~E", "##M#"});
    const Move slide =
        board.move(loosePosition(Placing(board.grid().index({2, 0})).huntedFrom(board.grid().index({2, 2}))),
                   Direction::Right);
    EXPECT_TRUE(slide.isCaught());
    EXPECT_EQ(board.grid().cell(slide.stop), (Cell{2, 2}));
}

TEST(Minotaur, GoesBackWithTheThreadAndStaysPutForAMoveThatDoesNothing) {
    EXPECT_EQ(minotaurAfter({"M.....S..E"}, "RRB"), (Cell{0, 2}));
    EXPECT_EQ(minotaurAfter({"M.....S..E"}, "UD"), (Cell{0, 0}));
    EXPECT_EQ(minotaurAfter({"M.#.#11#E", "##....S##"}, "URL"),
              minotaurAfter({"M.#.#11#E", "##....S##"}, "U"));
}

TEST(Minotaur, MakesATwoMoveLevelTakeTwentySix) {
    const Board board =
        boardOf({"#########", "#......##", "##..##.##", "#.#.....#", "#..S###.#", "##..EM..#", "#########"});
    EXPECT_EQ(shortestLength(board), 26U);
    EXPECT_EQ(solve(board, {}).steps, 56U);
    EXPECT_EQ(shortestLength(board.withoutMinotaur().value()), 2U);
}

TEST(Minotaur, FitsTheFarCornerOfTheLargestLevel) {
    Level level{.grid = Grid(maxSideWithMinotaur, maxSideWithMinotaur)};
    const int last = maxSideWithMinotaur - 1;
    level.grid.set({last, last}, Tile::Minotaur);
    level.grid.set({last, last - 9}, Tile::Start);
    level.grid.set({last, last - 10}, keyTile(3));
    level.grid.set({0, 0}, Tile::Exit);
    const Board board = Board::make(level).value();
    const Position after = played(board, "L").position();
    EXPECT_EQ(board.cell(after), (Cell{last, last - 10}));
    EXPECT_EQ(board.minotaur(after), (Cell{last, last - 2}));
    EXPECT_EQ(board.placing(after).keys(), keyOf(keyTile(3)));
}

}  // namespace
}  // namespace clew::test
