#include "maze/board.hpp"

#include <gmock/gmock.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

Cell cellAfter(const Board& board, std::string_view moves) {
    Position position = board.start();
    for (const char letter : moves) position = board.move(position, *directionOf(letter)).to;
    return board.cell(position);
}

TEST(Move, StopsAtWallsAndAtTheEdge) {
    const Board board = boardOf({"S.#E"});
    EXPECT_EQ(cellAfter(board, "RRR"), (Cell{0, 1}));
    EXPECT_EQ(cellAfter(board, "ULD"), (Cell{0, 0}));
}

TEST(Move, ADoorNeedsItsOwnKey) {
    const Board board = boardOf({"abSAE"});
    EXPECT_EQ(cellAfter(board, "LRR"), (Cell{0, 2}));
    EXPECT_EQ(cellAfter(board, "LLRRR"), (Cell{0, 3}));
}

TEST(Move, AnArrowIsNotEnteredHeadOnAndIsLeftItsOwnWay) {
    const Board board = boardOf({"<SE", ".>."});
    EXPECT_EQ(cellAfter(board, "LR"), (Cell{0, 0}));
    EXPECT_EQ(cellAfter(board, "DUL"), (Cell{1, 1}));
    EXPECT_EQ(cellAfter(board, "DRL"), (Cell{1, 2}));
}

TEST(Move, IceSlidesUntilItEndsOrSomethingBlocks) {
    EXPECT_EQ(cellAfter(boardOf({"S~~..E"}), "R"), (Cell{0, 3}));
    EXPECT_EQ(cellAfter(boardOf({"S~~A.E"}), "R"), (Cell{0, 2}));
    EXPECT_EQ(cellAfter(boardOf({"S~~<.E"}), "R"), (Cell{0, 2}));
    EXPECT_EQ(cellAfter(boardOf({"S" + std::string(1000, '~') + "..E"}), "R"), (Cell{0, 1001}));
}

TEST(Move, APortalEndsOnItsTwin) {
    EXPECT_EQ(cellAfter(boardOf({"S~1#1E"}), "R"), (Cell{0, 4}));
    EXPECT_EQ(cellAfter(boardOf({"S11.E"}), "RL"), (Cell{0, 2}));
}

TEST(Move, SaysWhatHappened) {
    const Board board = boardOf({"#A###", "#S~a<", "#1#1E"});
    const auto from = [&](Position position, Direction way) { return board.move(position, way); };
    EXPECT_EQ(from(board.start(), Direction::Left).obstacle, Obstacle::Wall);
    EXPECT_EQ(from(board.start(), Direction::Up).obstacle, Obstacle::Door);

    const Move slide = from(board.start(), Direction::Right);
    EXPECT_TRUE(slide.works() && slide.slid && !slide.tookPortal());
    EXPECT_EQ(slide.pickedUp(), keyOf(keyTile(0)));
    EXPECT_EQ(from(slide.to, Direction::Right).obstacle, Obstacle::Arrow);

    const Move jump = from(board.start(), Direction::Down);
    EXPECT_TRUE(jump.tookPortal());
    EXPECT_EQ(board.grid().cell(jump.stop), (Cell{2, 1}));
}

TEST(Flaws, AreAllReported) {
    using Kind = Flaw::Kind;
    const auto is = [](Kind kind) { return testing::Field(&Flaw::kind, kind); };
    EXPECT_THAT(findFlaws({.grid = gridOf({".1."})}),
                testing::ElementsAre(is(Kind::NoStart), is(Kind::NoExit), is(Kind::UnpairedPortal)));
    EXPECT_THAT(findFlaws({.grid = gridOf({"SSE222"})}),
                testing::ElementsAre(is(Kind::ManyStarts), is(Kind::UnpairedPortal)));
    EXPECT_THAT(findFlaws({.grid = gridOf({"SEa" + std::string(maxSideWithKeys, '.')})}),
                testing::ElementsAre(is(Kind::TooLargeForKeys)));
}

}  // namespace
}  // namespace clew::test
