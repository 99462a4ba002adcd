#include "game/storage/saves.hpp"

#include <csignal>
#include <random>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/puzzle.hpp"
#include "game/storage/draft.hpp"
#include "support/boards.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SavesTest : public testing::Test {
protected:
    /// Another copy of the game, or the next launch.
    Saves launch() const {
        return {folder.path(), [] {}};
    }

    Scratch folder;
};

TEST_F(SavesTest, OpensTheFirstFormat) {
    std::filesystem::copy(CLEW_SOURCE_DIR "/tests/game/save-format-1", folder.path(),
                          std::filesystem::copy_options::recursive);
    Saves saves = launch();
    const Record record = saves.record(levelId(classicBoard().level()));
    EXPECT_EQ(record.best, (BestRun{"HRRDDDDDRR", 11, 1}));
    EXPECT_EQ(record.unfinished, "RRDN");

    Settings expected{.theme = "light",
                      .scale = 110,
                      .volume = 30,
                      .reducedMotion = true,
                      .rival = false,
                      .fullScreen = true};
    expected.keys[static_cast<std::size_t>(Control::Up)] = "I";
    expected.keys[static_cast<std::size_t>(Control::Hint)] = "J";
    EXPECT_EQ(saves.settings(), expected);
    EXPECT_EQ(saves.recipe(), (Recipe{23, 49, MazeStyle::Prim, 77, 30, 1, 4}));
    EXPECT_EQ(saves.recent()->title, "Pasted level");
    EXPECT_EQ(saves.recentWithText()->text, "S.E\n");
    EXPECT_EQ(DraftSlot::findAbandoned(saves)->level.header.title, "Half done");
    EXPECT_THAT(saves.takeNotices(), testing::IsEmpty());
}

TEST_F(SavesTest, KeepsTheBestRunAndEndsTheUnfinishedOne) {
    {
        Saves saves = launch();
        EXPECT_TRUE(saves.keepFinished("a", {"RLRR", 4, 2}));
        saves.keepUnfinished("a", "R");
        EXPECT_FALSE(saves.keepFinished("a", {"RLRLRR", 6, 1}));
    }
    EXPECT_EQ(launch().record("a").best->moves, "RLRR");
    EXPECT_EQ(launch().record("a").unfinished, "");
}

TEST_F(SavesTest, TwoCopiesLoseNeithersRecordsNorSettings) {
    {
        Saves one = launch();
        Saves other = launch();
        for (int level = 0; level < 20; ++level) {
            (level % 2 == 0 ? one : other).keepFinished(std::to_string(level), {"RR", 2, 3});
            (level % 2 == 0 ? other : one).keepFinished(std::to_string(level), {"RLRR", 4, 1});
        }
        one.keep(Settings{.volume = 10});
        other.keep(Settings{.theme = "light"});
    }
    const Saves saves = launch();
    for (int level = 0; level < 20; ++level) EXPECT_EQ(saves.record(std::to_string(level)).best->stars, 3);
    EXPECT_EQ(saves.settings(), (Settings{.theme = "light", .volume = 10}));
}

TEST_F(SavesTest, SetsADamagedSaveAsideAndSaysSo) {
    const std::array<std::string, 6> damaged{R"({"version": 1, "unfin)",
                                             "",
                                             "[]",
                                             R"({"version": 1, "unfinished": "RX"})",
                                             R"({"version": 1, "best": 7})",
                                             std::string(100'000, '[')};
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        folder.write("records/a.json", damaged[i]);
        Saves saves = launch();
        EXPECT_EQ(saves.record("a").unfinished, "");
        saves.keepUnfinished("a", "R");
        saves.writes().drain();
        const std::string aside = "records/a.json.damaged-" + std::to_string(i + 1);
        EXPECT_THAT(saves.takeNotices(), ElementsAre(HasSubstr(aside)));
        EXPECT_EQ(contentsOf(folder / aside), damaged[i]);
        EXPECT_EQ(launch().record("a").unfinished, "R");
    }
}

TEST_F(SavesTest, LeavesANewerSaveUntouched) {
    const std::string newer = R"({"version": 2, "runs": ["R"]})";
    folder.write("records/a.json", newer);
    Saves saves = launch();
    saves.keepFinished("a", {"RR", 2, 3});
    saves.writes().drain();
    EXPECT_EQ(contentsOf(folder / "records/a.json"), newer);
    EXPECT_THAT(saves.takeNotices(), ElementsAre(HasSubstr("newer")));
    EXPECT_EQ(saves.record("a").best->stars, 3);
}

TEST_F(SavesTest, PlaysOnWithNowhereToWrite) {
    for (const std::filesystem::path& place :
         {folder.write("a file", "") / "clew", std::filesystem::path()}) {
        Saves saves(place, [] {});
        saves.keepUnfinished("a", "R");
        saves.keepUnfinished("b", "L");
        saves.writes().drain();
        EXPECT_THAT(saves.takeNotices(), ElementsAre(HasSubstr("save")));
        EXPECT_EQ(saves.record("a").unfinished, "R");
    }
}

TEST_F(SavesTest, AFullDiskKeepsTheLastGoodSaveAndIsTriedAgain) {
    launch().keepUnfinished("a", "R");
    Saves saves = launch();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    saves.keepUnfinished("a", std::string(1000, 'L'));
    saves.writes().drain();
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(saves.takeNotices(), ElementsAre(HasSubstr("Cannot save")));
    EXPECT_EQ(launch().record("a").unfinished, "R");
    saves.keepUnfinished("b", "R");
    saves.writes().drain();
    EXPECT_EQ(launch().record("a").unfinished.size(), 1000U);
}

TEST_F(SavesTest, AlwaysOpensAfterAKillInMidSave) {
    launch().keepFinished("a", {"RR", 2, 3});
    std::mt19937 random(7);
    for (int kill = 0; kill < 200; ++kill) {
        const pid_t child = fork();
        if (child == 0) {
            Saves saves = launch();
            for (std::size_t length = 20'000;; ++length) {
                saves.keepUnfinished("a", std::string(length, 'R'));
                saves.writes().drain();
            }
        }
        usleep(random() % 10'000);
        ::kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        Saves saves = launch();
        ASSERT_TRUE(saves.record("a").best);
        ASSERT_THAT(saves.takeNotices(), testing::IsEmpty());
    }
    EXPECT_GE(launch().record("a").unfinished.size(), 20'000U);
}

TEST_F(SavesTest, ADraftIsOfferedOnlyOnceItsEditorHasGone) {
    Saves saves = launch();
    const Level unfinished{.header = {.title = "草稿"}, .grid = gridOf({"#1.", "a.#"})};
    {
        DraftSlot slot(saves);
        slot.keep(unfinished, "/levels/a.maze");
        saves.writes().drain();
        EXPECT_FALSE(DraftSlot::findAbandoned(saves));
    }
    auto draft = DraftSlot::findAbandoned(saves);
    ASSERT_TRUE(draft);
    EXPECT_EQ(draft->level, unfinished);
    EXPECT_EQ(draft->file, "/levels/a.maze");
    draft->slot.discard();
    saves.writes().drain();
    EXPECT_TRUE(std::filesystem::is_empty(folder / "drafts"));
}

}  // namespace
}  // namespace clew::test
