#include <gmock/gmock.h>

#include "maze/route_facts.hpp"
#include "maze/survey.hpp"
#include "support/boards.hpp"
#include "support/every_build.hpp"

namespace clew::test {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

constexpr std::array difficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

/// Calls `check(board, rank of its difficulty)` for a few seeds of each difficulty.
void forEachPuzzle(MazeStyle style, const std::function<void(const Board&, std::size_t)>& check) {
    for (const Difficulty difficulty : difficulties) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const Board board = Board::make(generate(puzzleRecipe(style, difficulty, seed)).value()).value();
            SCOPED_TRACE(board.header().title);
            EXPECT_THAT(surveying(board).finish().unreachable, testing::IsEmpty());
            check(board, static_cast<std::size_t>(difficulty));
        }
    }
}

TEST(Puzzles, IceHasOneShortestRouteOfItsLengthAndCanBeWon) {
    forEachPuzzle(MazeStyle::Ice, [](const Board& board, std::size_t rank) {
        const RouteFacts facts = findingRouteFacts(board).finish();
        EXPECT_THAT(*facts.shortest,
                    AllOf(Ge(std::array{7U, 12U, 18U}[rank]), Le(std::array{9U, 14U, 22U}[rank])));
        EXPECT_EQ(facts.shortestRoutes, 1U);
        EXPECT_GT(parOf(board).solverSteps, facts.shortest);
    });
}

TEST(Puzzles, TheMinotaurAtLeastDoublesTheRoute) {
    forEachPuzzle(MazeStyle::Minotaur, [](const Board& board, std::size_t rank) {
        const Par par = parOf(board);
        EXPECT_THAT(*par.shortest,
                    AllOf(Ge(std::array{10U, 18U, 32U}[rank]), Le(std::array{15U, 26U, 44U}[rank])));
        EXPECT_GE(par.shortest, 2 * *shortestLength(board.withoutMinotaur()));
        EXPECT_GT(par.solverSteps, par.shortest);
    });
}

TEST(Puzzles, ABuildTreblesTheStepsAndCannotBeFoundAWallAtATime) {
    forEachPuzzle(MazeStyle::Building, [](const Board& board, std::size_t rank) {
        const BestBuild best = bestOfEveryBuild(board).value();
        EXPECT_EQ(best.walls.size(), rank + 1);
        EXPECT_GE(best.steps, 3 * parOf(board).solverSteps);
        EXPECT_EQ(stepsWallByWall(board) == best.steps, rank == 0);
    });
}

TEST(Puzzles, NameTheirLimits) {
    Recipe recipe = puzzleRecipe(MazeStyle::Minotaur, Difficulty::Hard, 1);
    recipe.cols = 16;
    EXPECT_EQ(faultOf(recipe), "16x9 is too large: hard minotaur levels are 9 to 15 tiles a side");
    recipe.keys = 1;
    EXPECT_THAT(*faultOf(recipe), testing::HasSubstr("no loops, keys or light"));
}

}  // namespace
}  // namespace clew::test
