#include "maze/sight.hpp"

#include <gmock/gmock.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::Contains;
using testing::Not;

TEST(Sight, ReachesAsFarAsTheLight) {
    const auto visible = visibleFrom(gridOf({"......."}), {0, 0}, 3);
    EXPECT_THAT(visible, testing::ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{0, 2}, Cell{0, 3}));
}

TEST(Sight, ShowsAWallButNotWhatIsBehindIt) {
    const auto visible = visibleFrom(gridOf({"..#..", "###.."}), {0, 0}, 9);
    EXPECT_THAT(visible, Contains(Cell{0, 2}));
    EXPECT_THAT(visible, Contains(Cell{1, 2}));
    EXPECT_THAT(visible, Not(Contains(Cell{0, 3})));
}

TEST(Sight, DoesNotSlipBetweenTwoCorners) {
    EXPECT_THAT(visibleFrom(gridOf({".#", "#."}), {0, 0}, 9), Not(Contains(Cell{1, 1})));
    EXPECT_THAT(visibleFrom(gridOf({".#", ".."}), {0, 0}, 9), Contains(Cell{1, 1}));
}

}  // namespace
}  // namespace clew::test
