#include "game/storage/bundle.hpp"

#include <gmock/gmock.h>

#include "game/library/folder.hpp"
#include "game/session/puzzle.hpp"
#include "game/storage/draft.hpp"
#include "notation/level_text.hpp"
#include "platform/files.hpp"
#include "support/at_once.hpp"
#include "support/boards.hpp"
#include "support/full_disk.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

constexpr const char* someLevel = "0123456789abcdef";

struct Device {
    Scratch folder;
    std::unique_ptr<Runner> runner = threadRunner();
    Saves saves{folder.path(), *runner};

    std::string exported() const { return writingBundle(saves.snapshot(), folder / "levels").finish().text; }
    auto import(std::string text) {
        saves.writes().drain();
        return mergingBundle(std::move(text), saves.snapshot(), folder / "levels").finish();
    }
    std::size_t files() const {
        std::size_t count = 0;
        for (const LevelFolder& inner : findingLevels(folder / "levels").finish())
            count += inner.files.allFiles().size();
        return count;
    }
    /// Makes one move in a new maze.
    void begin(const Recipe& recipe) {
        saves.keep(recipe);
        saves.change(levelId(generate(recipe).value()), {.unfinished = "R"});
    }
};

TEST(Bundle, BringsRecordsDaysAndLevelsAcross) {
    const Date day = std::chrono::year(2027) / 1 / 2;
    Device from;
    from.saves.change(someLevel, {.finished = BestRun{"RR", 2, 3}, .unfinished = "R"});
    from.saves.keep(day, {{2, 14, false}, 3, true});
    from.folder.write("levels/pack/\xff.maze", "title: \xfe\nSE\n");
    from.folder.write("levels/pack/chapter.ini", "title: Mine\n");

    Device to;
    EXPECT_EQ(to.import(from.exported()).value().files, 2U);
    EXPECT_EQ(to.saves.record(someLevel).best, (BestRun{"RR", 2, 3}));
    EXPECT_EQ(streakOf(to.saves.diary(), {day}), 1U);
    EXPECT_EQ(readFile(to.folder / "levels/pack/\xff.maze"), "title: \xfe\nSE\n");
    EXPECT_EQ(to.exported(), from.exported());
}

TEST(Bundle, TakesNothingAwayAndAddsNothingTwice) {
    Device from;
    from.saves.change(someLevel, {.finished = BestRun{"RLRR", 4, 1}, .unfinished = "RLRLRLRLRLRL"});
    from.folder.write("levels/a.maze", "SE\n");
    Device to;
    to.saves.change(someLevel, {.finished = BestRun{"RR", 2, 3}, .unfinished = "R"});
    to.folder.write("levels/a.maze", "S.E\n");

    EXPECT_EQ(to.import(from.exported()).value().files, 1U);
    EXPECT_EQ(to.import(from.exported()).value().files, 0U);
    const Record record = to.saves.record(someLevel);
    EXPECT_EQ(record.best->stars, 3);
    EXPECT_EQ(record.unfinished, "R");
    EXPECT_EQ(record.setAside, "RLRLRLRLRLRL");
    EXPECT_EQ(readFile(to.folder / "levels/a.maze"), "S.E\n");
    EXPECT_EQ(readFile(to.folder / "levels/a-2.maze"), "SE\n");
}

TEST(Bundle, HasEveryFileOfMyLevelsAndAnEditorsUnsavedWork) {
    Device from;
    const std::string picture("\x89PNG\0\xff", 6);
    from.folder.write("levels/scan.png", picture);
    from.folder.write("levels/notice.txt", "S.E\n");
    DraftSlot draft(from.saves);
    draft.keep({{.title = "Half done"}, gridOf({"S.E"})}, {}, {});
    Device to;
    EXPECT_EQ(to.import(from.exported()).value().files, 3U);
    EXPECT_EQ(contentsOf(to.folder / "levels/scan.png"), picture);
    EXPECT_EQ(contentsOf(to.folder / "levels/notice.txt"), "S.E\n");
    EXPECT_EQ(contentsOf(to.folder / "levels/in-progress/half-done.maze"), "title: Half done\n\nS.E\n");
}

TEST(Bundle, SaysWhatItCouldNotRead) {
    Device from;
    from.folder.write("records/0123456789abcdef.json", R"({"version": 2})");
    EXPECT_THAT(writingBundle(from.saves.snapshot(), {}).finish().leftOut,
                testing::ElementsAre(HasSubstr("newer Clew")));
}

TEST(Bundle, BringsAnUnfinishedNewMazeWithoutPushingOneOut) {
    Device from;
    from.begin({.seed = 1});
    Device idle;
    idle.saves.keep(Recipe{.seed = 2});
    EXPECT_EQ(idle.import(from.exported()).value().recipe, Recipe{.seed = 1});

    Device busy;
    busy.begin({.seed = 2});
    EXPECT_FALSE(busy.import(from.exported()).value().recipe);
    EXPECT_EQ(contentsOf(listFolder(busy.folder / "levels/in-progress").value().levels.at(0)),
              writeLevel(generate({.seed = 1}).value()));
}

TEST(Bundle, BringsAPastedLevelThatIsInProgress) {
    Device from;
    from.saves.keep(Recent{.title = "Row", .text = "S..E\n", .id = someLevel});
    from.saves.change(someLevel, {.unfinished = "R"});
    EXPECT_EQ(Device().import(from.exported()).value().recent.value_or(Recent()).text, "S..E\n");
}

TEST(Bundle, DoublesNoLevelOnRoundTrips) {
    Device one;
    Device other;
    one.folder.write("levels/a.maze", "SE\n");
    other.folder.write("levels/a.maze", "S.E\n");
    for (const std::string pack : {"1-bay", "2-cove"}) {
        one.folder.write("levels/" + pack + "/chapter.ini", "scenery: sand\n");
        one.folder.write("levels/" + pack + "/1-b.maze", "S..E\n");
    }
    ASSERT_TRUE(other.import(one.exported()));
    std::filesystem::rename(other.folder / "levels/1-bay", other.folder / "levels/3-bay");
    other.folder.write("levels/3-bay/2-c.maze", "S...E\n");
    for (int trip = 0; trip < 2; ++trip)
        ASSERT_TRUE(one.import(other.exported()) && other.import(one.exported()));
    EXPECT_EQ(one.files(), 7U);
    EXPECT_EQ(other.files(), 7U);
    EXPECT_EQ(contentsOf(one.folder / "levels/1-bay/2-c.maze"), "S...E\n");
}

TEST(Bundle, KeepsTheLongestRunsHoweverTheyAreSpread) {
    const std::string longRun = "RLRLRLRLRLRLRLR";
    std::array<std::string, 4> runs{"", "D", longRun, "UD"};
    do {
        Record own{.unfinished = runs[0], .setAside = runs[1]};
        EXPECT_EQ(own.merge({.unfinished = runs[2], .setAside = runs[3]}).runsLeftOut, 0U);
        EXPECT_THAT((std::array{own.unfinished, own.setAside}), testing::Contains(longRun));
        if (!runs[0].empty()) {
            EXPECT_EQ(own.unfinished, runs[0]);
        }
    } while (std::ranges::next_permutation(runs).found);

    const Record full{.unfinished = "UDUDUDUDUD", .setAside = "DUDUDUDUDU"};
    EXPECT_THAT(Record(full).merge({.unfinished = longRun}), testing::FieldsAre(false, 1));
}

TEST(Bundle, PrefersTheUnaidedRunAndTheEarlierFirstTryEitherWayRound) {
    using std::chrono::days;
    const Date day = std::chrono::year(2027) / 1 / 2;
    Device early;
    Device late;
    early.saves.change(someLevel, {.finished = BestRun{"RR", 2, 3, false}});
    late.saves.change(someLevel, {.finished = BestRun{"RR", 2, 3, true}});
    early.saves.keep(day, {{2, 14, false, day + days(3)}, 2});
    late.saves.keep(day, {{1, 30, false, day + days(4)}, 3});
    // As a release that kept no times has them.
    early.saves.keep(day - days(1), {{2, 14}, 2, true});
    late.saves.keep(day - days(1), {{1, 30}, 3, false});
    const std::string fromLate = late.exported();
    ASSERT_TRUE(late.import(early.exported()) && early.import(fromLate));
    for (const Device* device : {&early, &late}) {
        EXPECT_EQ(device->saves.record(someLevel).best, (BestRun{"RR", 2, 3, false}));
        for (const auto& [date, result] : device->saves.diary())
            EXPECT_EQ(std::pair(result.first.stars, result.stars), std::pair(2, 3));
    }
}

TEST(Bundle, ThatTheDiskRefusesIsNotReportedAsImported) {
    Device from;
    from.saves.change(someLevel, {.finished = BestRun{"RR", 2, 3}});
    const std::string text = from.exported();
    from.saves.writes().drain();
    Device to;
    {
        const FullDisk full;
        EXPECT_THAT(to.import(text).error(), HasSubstr("Cannot save"));
    }
    EXPECT_FALSE(to.saves.record(someLevel).best);
    EXPECT_EQ(to.import(text).value().records, 1U);
}

TEST(Bundle, ThatMakesNoSenseChangesNothing) {
    Device to;
    const std::string before = to.exported();
    const std::string opening =
        R"({"clew_progress": 1, "records": {"0123456789abcdef": {"unfinished": "R"}}, "levels": [)";
    for (const std::string& text :
         {std::string("S.E"), opening, opening + R"({"name": "../a.maze", "text": "SE"}]})",
          opening + R"({"name": "/a.maze", "text": "SE"}]})",
          std::string(R"({"clew_progress": 1, "records": {"../settings": {}}, "levels": []})")})
        EXPECT_THAT(to.import(text).error(), HasSubstr("not a whole progress file")) << text;
    EXPECT_THAT(to.import(R"({"clew_progress": 2})").error(), HasSubstr("newer"));
    EXPECT_EQ(to.exported(), before);
    EXPECT_TRUE(to.import("\xef\xbb\xbf" + opening + "]}\r\n"));
}

}  // namespace
}  // namespace clew::test
