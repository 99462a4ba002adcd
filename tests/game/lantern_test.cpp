#include "game/view/lantern.hpp"

#include <random>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

RC_GTEST_PROP(Lantern, RememberingOnTheWayLeavesTheSameMapAsShining, ()) {
    std::mt19937 random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    // Wide enough for a stripe to span several words of the lantern's bits.
    Grid grid(2 + below(30), 2 + below(200));
    const int wallsInHundred = std::array{0, 1, 5, 30}[below(4)];
    for (int row = 0; row < grid.rows(); ++row) {
        for (Tile& tile : grid.row(row)) tile = below(100) < wallsInHundred ? Tile::Wall : Tile::Floor;
    }
    grid.set({0, 0}, Tile::Exit);
    grid.set({1 + below(grid.rows() - 1), below(grid.cols())}, Tile::Start);
    const int light = 1 + below(below(2) == 0 ? 8 : maxLight);
    const Board board = Board::make({{.light = light}, grid}).value();

    Overlay expected(grid);
    Overlay found(grid);
    Lantern shining(board, expected);
    Lantern remembering(board, found);
    Position at = board.start();
    for (int step = 0; step < 60; ++step) {
        at = board.after(at, allDirections[below(4)]);
        shining.shineFrom(board.cell(at));
        remembering.rememberFrom(board.cell(at));
        if (below(10) > 0) continue;
        remembering.shineFrom(board.cell(at));
        RC_ASSERT(found == expected);
    }
}

TEST(Lantern, RemembersDimlyAndLeavesTheLightWhereItIs) {
    const Board board = boardOf({"S......E"}, {.light = 2});
    const auto tile = [&](int col) { return board.grid().index({0, col}); };
    Overlay overlay(board.grid());
    Lantern lantern(board, overlay);
    lantern.shineFrom(board.cell(board.start()));
    lantern.rememberFrom(board.grid().cell(tile(3)));
    EXPECT_TRUE(lantern.isInSight(tile(2)));
    EXPECT_EQ(overlay.light(tile(5)), brightness::remembered);
    EXPECT_EQ(overlay.light(tile(6)), brightness::unseen);
}

TEST(Lantern, RemembersNothingOnALitLevel) {
    const Board board = boardOf({"S.E"});
    Overlay overlay(board.grid());
    Lantern(board, overlay).rememberFrom(board.cell(board.start()));
    EXPECT_EQ(overlay.revision(), 0U);
}

}  // namespace
}  // namespace clew::test
