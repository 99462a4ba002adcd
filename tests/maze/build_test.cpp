#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "maze/best_build.hpp"
#include "support/boards.hpp"
#include "support/every_build.hpp"

namespace clew::test {
namespace {

RC_GTEST_PROP(BestBuild, IsTheBestOfEverySetOfWalls, ()) {
    const Board board = randomBuildingBoard(maxWalls, *rc::gen::element(Tiles::Plain, Tiles::Any));
    const auto best = findingBestBuild(board).finish();
    const auto expected = bestOfEveryBuild(board);
    RC_ASSERT(best.has_value() == expected.has_value());
    if (!best) return;
    RC_ASSERT(best->steps == expected->steps);
    RC_ASSERT(best->walls.size() == expected->walls.size());
    RC_ASSERT(best->ties == expected->ties);
    RC_ASSERT(best->inAnyTie == expected->inAnyTie);
    const Solution proof = solve(built(board, best->walls), board.header().strategy);
    RC_ASSERT(proof.solved && proof.steps == best->steps);
}

TEST(BestBuild, CanStopASlideWhereNoMoveEndedBefore) {
    const Board open = boardOf({"S~~~E", "#~##.", "#~~~."}, {.walls = 1});
    EXPECT_THAT(findingBestBuild(open).finish().value(),
                testing::FieldsAre(5, Build{{0, 2}}, 1, Build{{0, 2}}));
}

TEST(BuildStars, NeedMoreThanUnbuiltAndDoNotRoundHalfway) {
    EXPECT_EQ(starsForBuild(std::nullopt, 10, 21), 0);
    EXPECT_EQ(starsForBuild(10, 10, 21), 0);
    EXPECT_EQ(starsForBuild(15, 10, 21), 1);
    EXPECT_EQ(starsForBuild(16, 10, 21), 2);
    EXPECT_EQ(starsForBuild(15, 10, 20), 2);
    EXPECT_EQ(starsForBuild(21, 10, 21), 3);
    EXPECT_EQ(starsForBuild(10, 10, 10), 0);
}

TEST(BuildingLevel, CountsOnlyFloorAndIceAgainstItsLimit) {
    for (int walls = 1; walls <= maxWalls; ++walls) {
        Level level{{.walls = walls}, Grid(static_cast<int>(mostGroundFor(walls)) / 10 + 1, 10)};
        std::ranges::copy(gridOf({"S>aA11E###"}).row(0), level.grid.row(0).begin());
        EXPECT_THAT(findFlaws(level), testing::IsEmpty());
        level.grid.set({0, 9}, Tile::Ice);
        EXPECT_THAT(findFlaws(level),
                    testing::ElementsAre(testing::Field(&Flaw::kind, Flaw::Kind::TooMuchGround)));
    }
}

}  // namespace
}  // namespace clew::test
