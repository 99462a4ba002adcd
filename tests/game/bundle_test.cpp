#include "game/storage/bundle.hpp"

#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

constexpr const char* someLevel = "0123456789abcdef";

struct Device {
    Scratch folder;
    std::unique_ptr<Runner> runner = threadRunner();
    Saves saves{folder.path(), *runner};

    std::string exported() { return writeBundle(saves, folder / "levels").value(); }
    auto import(std::string_view text) { return mergeBundle(text, saves, folder / "levels"); }
};

TEST(Bundle, BringsRecordsDaysAndLevelsAcross) {
    const Date day = std::chrono::year(2027) / 1 / 2;
    Device from;
    from.saves.change(someLevel, {.finished = BestRun{"RR", 2, 3}, .unfinished = "R"});
    from.saves.keep(day, {{2, 14, false}, 3, true});
    from.folder.write("levels/pack/\xff.maze", "title: \xfe\nSE\n");
    from.folder.write("levels/pack/chapter.ini", "title: Mine\n");

    Device to;
    EXPECT_EQ(to.import(from.exported()).value().levels, 2U);
    EXPECT_EQ(to.saves.record(someLevel).best, (BestRun{"RR", 2, 3}));
    EXPECT_EQ(streakOf(to.saves.diary(), day), 1U);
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

    EXPECT_EQ(to.import(from.exported()).value().levels, 1U);
    EXPECT_EQ(to.import(from.exported()).value().levels, 0U);
    const Record record = to.saves.record(someLevel);
    EXPECT_EQ(record.best->stars, 3);
    EXPECT_EQ(record.unfinished, "R");
    EXPECT_EQ(record.setAside, "RLRLRLRLRLRL");
    EXPECT_EQ(readFile(to.folder / "levels/a.maze"), "S.E\n");
    EXPECT_EQ(readFile(to.folder / "levels/a-2.maze"), "SE\n");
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
