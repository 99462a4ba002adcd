#include <algorithm>
#include <set>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "maze/survey.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;
using testing::Field;

Board solidBoardOf(std::initializer_list<std::string_view> rows) {
    return boardOf(rows, {.hasSolidThread = true});
}

Move lastMoveOf(const Board& board, std::string_view before, Direction way) {
    return board.move(played(board, before).position(), way);
}

TEST(SolidThread, BlocksTheWayBackAndStopsASlide) {
    const Board rink = solidBoardOf({"~~~~", "S~E~", "~~~~"});
    EXPECT_EQ(lastMoveOf(rink, "U", Direction::Down).obstacle, Obstacle::Thread);
    EXPECT_EQ(rink.cell(played(rink, "URDLU").position()), (Cell{2, 0}));
}

TEST(SolidThread, ComesOffWithUndoAndWithWindingBack) {
    const Board room = solidBoardOf({"S..", "..E"});
    auto run = played(room, "RD");
    EXPECT_TRUE(room.isCovered({1, 1}, run.position()));
    run.undo();
    EXPECT_FALSE(room.isCovered({1, 1}, run.position()));
    EXPECT_TRUE(played(room, "RBDRR").finished());
}

TEST(SolidThread, CoversBothEndsOfAPortal) {
    const Board board = solidBoardOf({"S1#..", "###1E"});
    EXPECT_EQ(lastMoveOf(board, "RU", Direction::Down).obstacle, Obstacle::Thread);
    EXPECT_TRUE(board.isCovered({0, 1}, played(board, "R").position()));
}

TEST(SolidThread, FencesTheMinotaurButNotFromThePlayersOwnTile) {
    const Board lane = solidBoardOf({"MS...E"});
    EXPECT_TRUE(played(lane, "RRRR").finished());
    EXPECT_EQ(lane.minotaur(played(lane, "RRR").position()), (Cell{0, 0}));
    EXPECT_TRUE(lastMoveOf(solidBoardOf({"S..E", ".M.."}), "", Direction::Right).isCaught());
}

TEST(SolidThread, MakesTheSolverTryATileAgain) {
    const Board board =
        solidBoardOf({"########", "#~~~~~##", "##~E#~~#", "#~S~~~~#", "#~#~~~~#", "#~~~~~~#", "########"});
    const Solution solution = solve(board, board.header().strategy);
    EXPECT_EQ(spell(solution.route), "LDRULDLU");
    EXPECT_EQ(solution.steps, 40U);
    EXPECT_EQ(shortestLength(board.withLooseThread()), std::nullopt);
}

Level roomOf(int rows, int cols, Header header = {.hasSolidThread = true}) {
    Level level{std::move(header), Grid(rows, cols)};
    level.grid.set({0, 0}, Tile::Start);
    level.grid.set({rows - 1, cols - 1}, Tile::Exit);
    return level;
}

TEST(SolidThread, HasLimitsOnTilesAndPositionsAndTakesNoWalls) {
    const auto hasFlaw = [](Flaw::Kind kind) { return ElementsAre(Field(&Flaw::kind, kind)); };
    EXPECT_EQ(shortestLength(Board::make(roomOf(1, 128)).value()), 127U);
    EXPECT_THAT(Board::make(roomOf(1, 129)).error(), hasFlaw(Flaw::Kind::TooLargeForSolidThread));
    EXPECT_THAT(Board::make(roomOf(8, 8)).error(), hasFlaw(Flaw::Kind::TooManyPositions));
    EXPECT_THAT(Board::make(roomOf(2, 2, {.walls = 1, .hasSolidThread = true})).error(),
                hasFlaw(Flaw::Kind::BuildingWithSolidThread));
}

TEST(SolidThread, ThreadsThatCoverTheSameTilesAndEndAlikeAreOnePosition) {
    const Board room = solidBoardOf({"S..#", "...#", "...E"});
    EXPECT_EQ(played(room, "RRDLLDRR").position(), played(room, "DDRUURDD").position());
    EXPECT_NE(played(room, "RD").position(), played(room, "DR").position());
}

TEST(SolidThread, IsSurveyedWhereItWouldHaveTooManyPositionsWithoutTheMinotaur) {
    Level level = roomOf(7, 7);
    level.grid.set({3, 3}, Tile::Minotaur);
    const Board board = Board::make(level).value();
    ASSERT_FALSE(board.withoutMinotaur());
    EXPECT_THAT(surveying(board).finish().unreachable, testing::IsEmpty());
}

// The rule in its own words: a covered tile is a wall. The loose board knows nothing of threads.
RC_GTEST_PROP(SolidThread, MovesAsALooseOneWouldAmongWallsWhereItLies, ()) {
    Level level = randomBoard().withLooseThread().withoutMinotaur()->level();
    level.header.hasSolidThread = true;
    const auto board = Board::make(level);
    RC_PRE(board.has_value());
    level.header.hasSolidThread = false;
    // Walls take the place of the start and of portals, so those are made up for in rows apart.
    Grid walled(level.grid.rows() + 2, level.grid.cols(), Tile::Wall);
    for (int row = 0; row < level.grid.rows(); ++row)
        std::ranges::copy(level.grid.row(row), walled.row(row).begin());
    const Cell spare{walled.rows() - 1, 0};
    walled.set(board->cell(board->start()), Tile::Floor);
    walled.set(spare, Tile::Start);

    Position at = board->start();
    for (const char letter : randomMoves("UDLR")) {
        if (board->isExit(at)) break;
        const Direction way = *directionOf(letter);
        const Board loose = Board::make({.grid = walled}).value();
        const Move expected = loose.move(loosePosition(board->placing(at)), way);
        const Move move = board->move(at, way);
        RC_ASSERT(move.after == expected.after);
        if (!move.works()) continue;
        for (Cell cell = board->cell(at); cell != walled.cell(move.stop); cell = neighbour(cell, way))
            walled.set(cell, Tile::Wall);
        if (move.tookPortal()) {
            walled.set(walled.cell(move.stop), Tile::Wall);
            walled.set(board->cell(move.to), Tile::Floor);
        }
        at = move.to;
    }
}

}  // namespace
}  // namespace clew::test
