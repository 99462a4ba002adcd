#include "generators/recipe.hpp"

#include <gmock/gmock.h>

namespace clew::test {
namespace {

using testing::HasSubstr;
using testing::Optional;

TEST(Recipe, AcceptsSizesUpToTheLimits) {
    EXPECT_EQ(faultOf({.rows = 5, .cols = 10'001}), std::nullopt);
    EXPECT_EQ(faultOf({.rows = 2'049, .cols = 15, .keys = 4}), std::nullopt);
}

TEST(Recipe, NamesTheLimitThatASizeIsPast) {
    EXPECT_EQ(faultOf({.rows = 4, .cols = 9}), "9x4 is too small: a maze is 5 to 10001 tiles a side");
    EXPECT_EQ(faultOf({.rows = 9, .cols = 10'002}),
              "10002x9 is too large: a maze is 5 to 10001 tiles a side");
    EXPECT_EQ(faultOf({.rows = 2'050, .cols = 9, .keys = 1}),
              "9x2050 is too large: a maze with 1 key is 9 to 2049 tiles a side");
    EXPECT_EQ(faultOf({.rows = 14, .cols = 40, .keys = 4}),
              "40x14 is too small: a maze with 4 keys is 15 to 2049 tiles a side");
}

TEST(Recipe, RefusesKeysLoopsAndLightOutOfRange) {
    for (const int keys : {-1, 5}) EXPECT_THAT(faultOf({.keys = keys}), Optional(HasSubstr("0 to 4 keys")));
    for (const int loops : {-1, 101})
        EXPECT_THAT(faultOf({.loopPercent = loops}), Optional(HasSubstr("loops")));
    for (const int light : {0, 101}) EXPECT_THAT(faultOf({.light = light}), Optional(HasSubstr("light")));
}

TEST(Recipe, StylesAreListedInTheirOwnOrder) {
    for (const MazeStyleInfo& info : mazeStyles) EXPECT_EQ(infoOf(info.style).name, info.name);
}

TEST(DailyRecipe, HasTheDateAsItsSeed) {
    EXPECT_EQ(dailyRecipe(std::chrono::year(2027) / 1 / 2).seed, 20270102U);
}

TEST(DailyRecipe, ChangesInKindEachDayAndGrowsHarderThroughTheWeek) {
    const std::chrono::sys_days monday = std::chrono::year(2027) / 3 / 1;
    for (int day = 0; day < 730; ++day) {
        const Recipe recipe = dailyRecipe(monday + std::chrono::days(day));
        const Recipe before = dailyRecipe(monday + std::chrono::days(day - 1));
        EXPECT_NE(recipe.style, before.style);
        EXPECT_TRUE(day % 7 == 0
                        ? recipe.difficulty == Difficulty::Easy && before.difficulty == Difficulty::Hard
                        : recipe.difficulty >= before.difficulty);
    }
}

}  // namespace
}  // namespace clew::test
