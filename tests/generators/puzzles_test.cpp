#include <cstdlib>

#include <gmock/gmock.h>

#include "maze/best_build.hpp"
#include "maze/route_facts.hpp"
#include "maze/survey.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

Board puzzleOf(const Recipe& recipe) {
    return Board::make(generate(recipe).value()).value();
}

/// What docs/generators.md promises.
void expectWithinItsDifficulty(const Recipe& recipe) {
    const Board board = puzzleOf(recipe);
    SCOPED_TRACE(board.header().title);
    const auto rank = static_cast<std::size_t>(recipe.difficulty);
    const Par par = parOf(board);
    ASSERT_TRUE(par.shortest);
    EXPECT_THAT(surveying(board).finish().unreachable, testing::IsEmpty());
    if (recipe.style == MazeStyle::Building) {
        const BestBuild best = findingBestBuild(board).finish().value();
        EXPECT_EQ(best.walls.size(), rank + 1);
        EXPECT_GE(best.steps, 3 * par.solverSteps);
        EXPECT_EQ(stepsWallByWall(board) == best.steps, rank == 0);
        for (const Cell wall : best.inAnyTie) EXPECT_GT(tilesApart(wall, board.exits().at(0)), 2);
        return;
    }
    EXPECT_GT(par.solverSteps, par.shortest);
    if (recipe.style == MazeStyle::Thread) {
        EXPECT_THAT(*par.shortest,
                    AllOf(Ge(std::array{6U, 10U, 14U}[rank]), Le(std::array{8U, 12U, 18U}[rank])));
        EXPECT_EQ(findingRouteFacts(board).finish().shortestRoutes, 1U);
        EXPECT_EQ(shortestLength(board.withLooseThread()), std::nullopt);
        return;
    }
    if (recipe.style == MazeStyle::Ice) {
        EXPECT_THAT(*par.shortest,
                    AllOf(Ge(std::array{7U, 12U, 18U}[rank]), Le(std::array{9U, 14U, 22U}[rank])));
        EXPECT_EQ(findingRouteFacts(board).finish().shortestRoutes, 1U);
        return;
    }
    EXPECT_THAT(*par.shortest,
                AllOf(Ge(std::array{10U, 18U, 32U}[rank]), Le(std::array{15U, 26U, 44U}[rank])));
    EXPECT_GE(par.shortest, 2 * *shortestLength(board.withoutMinotaur().value()));
}

// Four weeks hold every style at every difficulty. CLEW_DAILY_DAYS=730 checks two years.
TEST(Puzzles, EachDailyCanBeSolvedAndIsWithinItsDifficulty) {
    const char* wanted = std::getenv("CLEW_DAILY_DAYS");
    const std::chrono::sys_days first = std::chrono::year(2027) / 1 / 1;
    for (int day = 0; day < (wanted != nullptr ? std::stoi(wanted) : 28); ++day)
        expectWithinItsDifficulty(dailyRecipe(first + std::chrono::days(day)));
}

TEST(Puzzles, ComeInTheSizeThatIsAskedFor) {
    for (const MazeStyle style :
         {MazeStyle::Ice, MazeStyle::Minotaur, MazeStyle::Building, MazeStyle::Thread}) {
        const Recipe recipe{.rows = 7, .cols = 13, .style = style, .difficulty = Difficulty::Easy};
        expectWithinItsDifficulty(recipe);
        EXPECT_EQ(puzzleOf(recipe).grid().cols(), 13);
    }
}

TEST(Puzzles, NameTheirLimits) {
    Recipe recipe = puzzleRecipe(MazeStyle::Minotaur, Difficulty::Hard, 1);
    recipe.cols = 16;
    EXPECT_EQ(faultOf(recipe), "16x9 is too large: hard minotaur levels are 9 to 13 tiles a side");
    recipe.keys = 1;
    EXPECT_THAT(*faultOf(recipe), testing::HasSubstr("no loops, keys or light"));
}

}  // namespace
}  // namespace clew::test
