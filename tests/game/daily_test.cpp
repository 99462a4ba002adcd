#include "game/library/daily.hpp"

#include <gmock/gmock.h>

#include "game/storage/saves.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

using std::chrono::days;

constexpr Date newYear = std::chrono::year(2027) / 1 / 1;

using std::chrono::hours;

TEST(Streak, CountsDaysFinishedOnTheDayAndOutlivesAMorning) {
    Diary diary;
    for (const int day : {-3, -1, 0}) diary[newYear + days(day)] = {.stars = 1, .onTheDay = true};
    diary[newYear - days(2)] = {.stars = 3};
    EXPECT_EQ(streakOf(diary, {newYear + hours(13)}), 2U);
    // The second of January can still count until noon on the third.
    EXPECT_EQ(streakOf(diary, {newYear + days(2) + hours(11)}), 2U);
    EXPECT_EQ(streakOf(diary, {newYear + days(2) + hours(12)}), 0U);
}

TEST(Streak, IsTheSameInEveryTimeZoneAndSurvivesAGapThatCanStillBeFilled) {
    Diary diary;
    for (const int day : {-2, -1, 0}) diary[newYear + days(day)] = {.stars = 1, .onTheDay = true};
    for (const int zone : {-12, -5, 0, 14})
        EXPECT_EQ(streakOf(diary, {newYear + hours(1), hours(zone)}), 3U) << zone;
    diary[newYear + days(2)] = {.stars = 1, .onTheDay = true};
    EXPECT_EQ(streakOf(diary, {newYear + days(1) + hours(20)}), 3U);
}

TEST(Moment, KnowsWhenADateNextChanges) {
    EXPECT_EQ((Moment{newYear + hours(9), hours(8)}).untilNewDate(), hours(3));
    EXPECT_EQ((Moment{newYear + hours(12), hours(8)}).untilNewDate(), hours(4));
}

TEST(LineToShare, HasStarsAndNoScore) {
    const Diary diary{{newYear - days(1), {.stars = 1, .onTheDay = true}},
                      {newYear, {{1, 57, true}, 3, true}}};
    EXPECT_EQ(lineToShare(diary, newYear, {newYear}),
              "Clew 2027-01-01 · Thread, medium · first try ★☆☆ with help · best ★★★ · 2 days in a row");
}

TEST(Diary, KeepsTheFirstTryAndTheBestOfTwoCopies) {
    const Scratch folder;
    const auto runner = sliceRunner();
    Saves one(folder.path(), *runner);
    Saves other(folder.path(), *runner);
    one.keep(newYear, {{1, 40}, 1, true});
    one.writes().drain();
    other.keep(newYear, {{3, 20}, 3, false});
    other.keep(newYear - days(9), {{2, 9}, 2, false});
    other.writes().drain();
    EXPECT_THAT(one.diary().at(newYear), testing::FieldsAre(DayResult::FirstTry{1, 40}, 3, true, false));
    EXPECT_EQ(one.diary().size(), 2U);
}

TEST(IsoDate, IsReadOnlyIfThereIsSuchADay) {
    EXPECT_EQ(readIsoDate(isoDate(newYear)), newYear);
    for (const char* text : {"2027-02-29", "2027-13-01", "level-1234", ""})
        EXPECT_FALSE(readIsoDate(text)) << text;
}

}  // namespace
}  // namespace clew::test
