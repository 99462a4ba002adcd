#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "game/play/play.hpp"
#include "game/play/shortcuts.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::DoubleNear;
using testing::FieldsAre;

const Time began{};

TEST(Pursuer, RunsHisTwoStepsAfterTheBallAndStrainsAtAWall) {
    Play play(makingPuzzle(boardOf({"M..#.S..E"})).finish());
    play.walk(std::array{Action::Right}, began);
    EXPECT_EQ(play.pursuer()->pose().spot.col, 0);
    play.advance(began + Duration(200));
    EXPECT_THAT(play.pursuer()->pose(),
                FieldsAre(FieldsAre(0, DoubleNear(1, 0.1)), Direction::Right, false, testing::_, 0));

    play.walk(std::array{Action::Right}, began + Duration(200));
    EXPECT_EQ(play.run().steps(), 2U) << "input does not wait for him";
    play.advance(began + Duration(450));
    EXPECT_TRUE(play.pursuer()->pose().rages);
    EXPECT_TRUE(play.pursuer()->hasJustStuck());
    EXPECT_THAT(play.pursuer()->pose().snort, testing::AllOf(testing::Gt(0), testing::Lt(1)));
    EXPECT_GT(play.pursuer()->pose().spot.col, 2);
    play.advance(began + Duration(2'000));
    EXPECT_EQ(play.pursuer()->pose().snort, 1) << "it stays, for those who see no motion";
    EXPECT_FALSE(play.isAnimating());
}

TEST(Pursuer, LungesAtACaughtMoveAndSnapsBack) {
    Play play(makingPuzzle(boardOf({"M..S.E"})).finish());
    EXPECT_FALSE(play.walk(std::array{Action::Left}, began));
    play.advance(began + Duration(500));
    EXPECT_EQ(play.pursuer()->prey()->col, 2);
    EXPECT_EQ(play.pursuer()->pose().spot.col, 2);
    play.advance(began + Duration(1'000));
    EXPECT_FALSE(play.pursuer()->prey());
    EXPECT_EQ(play.pursuer()->pose().spot.col, 0);
    EXPECT_EQ(play.caughtMove()->direction, Direction::Left);
    EXPECT_EQ(play.run().moves(), "");
}

RC_GTEST_PROP(Pursuer, ComesToRestWhereTheRunHasHim, ()) {
    const Board board = randomBoard();
    if (!board.hasMinotaur()) return;
    Play play(makingPuzzle(board).finish());
    Time now = began;
    for (const char letter : randomMoves("UDLRUDLRBu")) {
        now += Duration(*rc::gen::inRange(0, 400));
        if (letter != 'u') play.walk(std::array{static_cast<Action>(letter)}, now);
        if (letter == 'u' && !play.run().moves().empty()) play.undo(now);
        play.advance(now);
    }
    play.advance(now + Duration(1'500));
    const Cell he = board.minotaur(play.run().position());
    const Spot shown = play.pursuer()->pose().spot;
    RC_ASSERT(!play.isAnimating());
    RC_ASSERT(std::abs(shown.row - he.row) + std::abs(shown.col - he.col) < 0.1);
}

RC_GTEST_PROP(Shortcuts, NeverPassARealChoiceWithTheMinotaur, ()) {
    const Board board = randomBoard();
    if (!board.hasMinotaur()) return;
    const Play play(makingPuzzle(board).finish());
    std::vector<std::vector<Action>> walks;
    walks.reserve(allDirections.size() + board.grid().tiles().size());
    for (const Direction way : allDirections) walks.push_back(runToFork(board, board.start(), way));
    for (TileIndex tile = 0; tile < board.grid().tiles().size(); ++tile)
        walks.push_back(walkTo(play, board.grid().cell(tile)));
    for (const std::vector<Action>& walk : walks) {
        Position at = board.start();
        for (std::size_t made = 1; made < walk.size(); ++made) {
            const Position from = std::exchange(at, board.after(at, directionOf(walk[made - 1]).value()));
            RC_ASSERT(!board.isRealChoice(at, from));
        }
    }
}

}  // namespace
}  // namespace clew::test
