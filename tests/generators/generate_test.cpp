#include "generators/generate.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "maze/breadth_first.hpp"
#include "maze/run.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

Board generated(const Recipe& recipe) {
    return Board::make(generate(recipe).value()).value();
}

int anyBetween(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

/// Often at or near the smallest size, where the promises are hardest to keep.
Recipe anyRecipe(int keys = anyBetween(0, keyKinds)) {
    const int slack = *rc::gen::element(1, 6, 40);
    return {.rows = smallestSide(keys) + anyBetween(0, slack),
            .cols = smallestSide(keys) + anyBetween(0, slack),
            .style = (*rc::gen::elementOf(std::vector(carvedStyles.begin(), carvedStyles.end()))).style,
            .seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()),
            .loopPercent = *rc::gen::element(0, 0, 20, 60, 100),
            .keys = keys};
}

std::size_t openTiles(const Grid& grid) {
    return grid.tiles().size() - std::ranges::count(grid.tiles(), Tile::Wall);
}

/// How many open tiles have exactly one open neighbour.
int deadEndsOf(const Grid& grid) {
    int count = 0;
    for (TileIndex tile = 0; tile < grid.tiles().size(); ++tile) {
        const auto isOpen = [&](Direction way) { return grid[tile + grid.offset(way)] != Tile::Wall; };
        if (grid[tile] != Tile::Wall && std::ranges::count_if(allDirections, isOpen) == 1) ++count;
    }
    return count;
}

/// FNV-1a, over the tiles and the solver's order.
std::uint32_t fingerprintOf(const Board& board) {
    std::uint32_t hash = 2166136261;
    const auto mix = [&](char symbol) { hash = (hash ^ static_cast<std::uint32_t>(symbol)) * 16777619; };
    for (const Tile tile : board.grid().tiles()) mix(symbolOf(tile));
    for (const char letter : spell(board.header().strategy.order)) mix(letter);
    return hash;
}

RC_GTEST_PROP(Generate, GivesExactlyTheSizeInsideAWholeWall, ()) {
    const Recipe recipe = anyRecipe();
    const Grid grid = generated(recipe).grid();
    RC_ASSERT(grid.rows() == recipe.rows);
    RC_ASSERT(grid.cols() == recipe.cols);
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            const bool onRim = row % (grid.rows() - 1) == 0 || col % (grid.cols() - 1) == 0;
            RC_ASSERT(!onRim || grid.at({row, col}) == Tile::Wall);
        }
    }
}

RC_GTEST_PROP(Generate, LeavesRoomToWin, ()) {
    const Par par = parOf(generated(anyRecipe()));
    RC_ASSERT(2 * par.solverSteps >= 3 * par.shortest.value());
}

RC_GTEST_PROP(Generate, PutsTheExitFarFromTheStart, ()) {
    const Recipe recipe = anyRecipe();
    RC_ASSERT(static_cast<int>(shortestLength(generated(recipe)).value()) >= (recipe.rows + recipe.cols) / 4);
}

RC_GTEST_PROP(Generate, LeavesNoFloorOutOfReach, ()) {
    const Board board = generated(anyRecipe());
    std::set<TileIndex> reached;
    for (const Position position : flood(board, FloodUntil::Exhausted).reached)
        reached.insert(board.tile(position));
    RC_ASSERT(reached.size() == openTiles(board.grid()));
}

RC_GTEST_PROP(Generate, NeedsEveryKeyAndTheDoorsCostADetour, ()) {
    const Recipe recipe = anyRecipe(anyBetween(1, keyKinds));
    const Board board = generated(recipe);
    RC_ASSERT(std::popcount(board.keys()) == recipe.keys);
    for (int kind = 0; kind < recipe.keys; ++kind) {
        RC_ASSERT(!shortestLength(withFloorFor(board, [&](Tile tile) { return tile == keyTile(kind); })));
    }
    RC_ASSERT(shortestLength(withFloorFor(board, isDoor)).value() < shortestLength(board).value());
}

TEST(Generate, LoopsOpenThatShareOfTheDeadEnds) {
    const auto deadEnds = [](int percent) {
        return deadEndsOf(generated({.rows = 201, .cols = 201, .loopPercent = percent}).grid());
    };
    EXPECT_NEAR(deadEnds(50), deadEnds(0) * 0.5, deadEnds(0) * 0.08);
    EXPECT_EQ(deadEnds(100), 0);
}

TEST(Generate, WithoutLoopsACorridorMazeIsATree) {
    for (const MazeStyle style : {MazeStyle::Backtracker, MazeStyle::Kruskal, MazeStyle::Prim,
                                  MazeStyle::Wilson, MazeStyle::Division}) {
        // A tile for each of 10 by 15 nodes, and one for each link.
        EXPECT_EQ(openTiles(generated({.rows = 21, .cols = 31, .style = style}).grid()), 150U + 149U);
    }
}

TEST(Generate, NamesStyleAndSeedAndSetsTheLight) {
    const Header header = generated({.style = MazeStyle::Caves, .seed = 42, .light = 3}).header();
    EXPECT_EQ(header.title, "Caves 42");
    EXPECT_EQ(header.light, 3);
}

// People share seeds, and every daily puzzle is one, so these must never change.
TEST(Generate, KnownSeedsGiveKnownMazes) {
    std::vector<std::uint32_t> found;
    for (const MazeStyleInfo& info : carvedStyles) {
        found.push_back(fingerprintOf(generated({.rows = 21, .cols = 41, .style = info.style, .seed = 1})));
        found.push_back(fingerprintOf(generated(
            {.rows = 30, .cols = 44, .style = info.style, .seed = 20270102, .loopPercent = 30, .keys = 3})));
    }
    EXPECT_THAT(found, testing::ElementsAre(1117034072U, 3600648586U, 3492604442U, 2716703956U, 30935850U,
                                            141085708U, 1630661310U, 905859961U, 477719498U, 3642897347U,
                                            1170782586U, 14447633U, 1815558413U, 2023619535U));
}

TEST(Generate, KnownSeedsGiveKnownPuzzles) {
    std::vector<std::uint32_t> found;
    for (const MazeStyle style :
         {MazeStyle::Ice, MazeStyle::Minotaur, MazeStyle::Building, MazeStyle::Thread}) {
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
            found.push_back(fingerprintOf(generated(puzzleRecipe(style, difficulty, 1))));
    }
    EXPECT_THAT(found, testing::ElementsAre(795886596U, 154687885U, 2846996273U, 1675775396U, 783935125U,
                                            1728817655U, 979319455U, 2951361984U, 2126519655U, 732228893U,
                                            3689811299U, 790154576U));
}

TEST(Generate, RefusesAFaultyRecipe) {
    EXPECT_EQ(generate({.rows = 3}).error(), "37x3 is too small: a maze is 5 to 10001 tiles a side");
}

TEST(Generate, PausesOftenAndFillsTheProgressBar) {
    for (const MazeStyleInfo& info : carvedStyles) {
        auto task = generating({.rows = 1'001, .cols = 1'001, .style = info.style});
        std::vector<float> fractions;
        while (task.step()) fractions.push_back(task.fraction());
        EXPECT_GT(fractions.size(), 100U) << info.name;
        EXPECT_TRUE(std::ranges::is_sorted(fractions));
        EXPECT_LT(fractions.front(), 0.1F);
        EXPECT_EQ(task.fraction(), 1.0F);
    }
}

}  // namespace
}  // namespace clew::test
