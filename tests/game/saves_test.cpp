#include "game/storage/saves.hpp"

#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/session/puzzle.hpp"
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
    Saves launch() const { return {folder.path(), *runner}; }

    std::optional<DraftSlot::Abandoned> findAbandoned(Saves& saves) const {
        std::optional<DraftSlot::Abandoned> found;
        Workers workers(*runner);
        const auto ticket = DraftSlot::findAbandoned(
            saves, workers, {}, [&](DraftSlot::Abandoned draft) { found = std::move(draft); });
        while (!workers.collect()) ticket.waitUpTo(Duration(100));
        return found;
    }

    Scratch folder;
    std::unique_ptr<Runner> runner = threadRunner();
};

void keepUnfinished(Saves& saves, const std::string& levelId, std::string moves) {
    saves.change(levelId, {.unfinished = std::move(moves), .replaces = saves.record(levelId).unfinished});
}

void keepFinished(Saves& saves, const std::string& levelId, BestRun run) {
    saves.change(
        levelId,
        {.finished = std::move(run), .unfinished = "", .replaces = saves.record(levelId).unfinished});
}

/// While it lives, no file can grow past this size, as on a full disk.
class SizeLimit {
public:
    explicit SizeLimit(rlim_t bytes, void (*onPassing)(int) = SIG_IGN) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit full{bytes, usual_.rlim_max};
        std::signal(SIGXFSZ, onPassing);
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~SizeLimit() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

TEST_F(SavesTest, OpensTheFirstFormat) {
    std::filesystem::copy(CLEW_SOURCE_DIR "/tests/game/save-format-1", folder.path(),
                          std::filesystem::copy_options::recursive);
    Saves saves = launch();
    const Record record = saves.record(levelId(classicBoard().level()));
    EXPECT_EQ(record.best, (BestRun{"HRRDDDDDRR", 11, 1, true}));
    EXPECT_EQ(record.unfinished, "RRDN");

    Settings expected{.theme = "light",
                      .scale = 110,
                      .volume = 30,
                      .reducedMotion = true,
                      .rival = false,
                      .fullScreen = true};
    expected.keys["up"] = "I";
    expected.keys["hint"] = "J";
    EXPECT_EQ(saves.settings(), expected);
    EXPECT_EQ(saves.recipe(), (Recipe{23, 49, MazeStyle::Prim, 77, 30, 1, 4}));
    EXPECT_THAT(saves.diary().at(*readIsoDate("2027-01-02")),
                testing::FieldsAre(testing::FieldsAre(2, 24, false, testing::_), 3, true, false));
    EXPECT_EQ(saves.recent()->title, "Pasted level");
    EXPECT_EQ(saves.recentWithText()->text, "S.E\n");
    EXPECT_EQ(findAbandoned(saves)->level.header.title, "Half done");
    EXPECT_THAT(saves.takeNotices(), testing::IsEmpty());
}

TEST_F(SavesTest, AFirstFormatRecordKeepsItsScoreAndIsAidedOnlyIfItsRunHadHelp) {
    folder.write("records/a.json", R"({"version": 1, "best": {"moves": "NRR", "score": 2, "stars": 2}})");
    folder.write("records/b.json",
                 R"({"version": 1, "best": {"moves": "RR", "score": 2, "stars": 3}, "unfinished": "H"})");
    for (const char* level : {"a", "b"}) launch().change(level, {.unfinished = "R"});
    EXPECT_EQ(launch().record("a").best, (BestRun{"NRR", 2, 2, true}));
    EXPECT_EQ(launch().record("b").best, (BestRun{"RR", 2, 3, false}));
    EXPECT_TRUE(launch().record("b").answerShown);
}

TEST_F(SavesTest, KeepsTheBestRunAndEndsTheUnfinishedOne) {
    {
        Saves saves = launch();
        keepFinished(saves, "a", {"RLRR", 4, 2});
        keepUnfinished(saves, "a", "R");
        keepFinished(saves, "a", {"RLRLRR", 6, 1});
    }
    EXPECT_EQ(launch().record("a").best->moves, "RLRR");
    EXPECT_EQ(launch().record("a").unfinished, "");
}

TEST_F(SavesTest, TwoCopiesLoseNeithersRecordsNorSettings) {
    {
        Saves one = launch();
        Saves other = launch();
        for (int level = 0; level < 20; ++level) {
            keepFinished((level % 2 == 0 ? one : other), std::to_string(level), {"RR", 2, 3});
            keepFinished((level % 2 == 0 ? other : one), std::to_string(level), {"RLRR", 4, 1});
        }
        one.keep(Settings{.volume = 10});
        other.keep(Settings{.theme = "light"});
    }
    const Saves saves = launch();
    for (int level = 0; level < 20; ++level) EXPECT_EQ(saves.record(std::to_string(level)).best->stars, 3);
    EXPECT_EQ(saves.settings(), (Settings{.theme = "light", .volume = 10}));
}

TEST_F(SavesTest, SetsADamagedSaveAsideAndSaysSo) {
    const std::array<std::string, 9> damaged{
        R"({"version": 1, "unfin)",
        "",
        "[]",
        R"({"version": 1, "unfinished": "RX"})",
        R"({"version": 1, "best": 7})",
        R"({"version": 1, "best": {"moves": "R", "score": -1, "stars": 1}})",
        R"({"version": 1, "best": {"moves": "R", "score": 1.5, "stars": 1}})",
        R"({"version": 1, "best": {"moves": "R", "score": 1, "stars": 4294967297}})",
        std::string(100'000, '[')};
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        folder.write("records/a.json", damaged[i]);
        Saves saves = launch();
        EXPECT_EQ(saves.record("a").unfinished, "");
        keepUnfinished(saves, "a", "R");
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
    keepFinished(saves, "a", {"RR", 2, 3});
    saves.writes().drain();
    EXPECT_EQ(contentsOf(folder / "records/a.json"), newer);
    EXPECT_THAT(saves.takeNotices(), ElementsAre(HasSubstr("newer")));
    EXPECT_EQ(saves.record("a").best->stars, 3);
}

TEST_F(SavesTest, PlaysOnWithNowhereToWrite) {
    for (const std::filesystem::path& place :
         {folder.write("a file", "") / "clew", std::filesystem::path()}) {
        Saves saves(place, *runner);
        keepUnfinished(saves, "a", "R");
        keepUnfinished(saves, "b", "L");
        saves.writes().drain();
        EXPECT_THAT(saves.takeNotices(), ElementsAre(HasSubstr("save")));
        EXPECT_EQ(saves.record("a").unfinished, "R");
    }
}

TEST_F(SavesTest, AFullDiskKeepsTheLastGoodSaveAndIsTriedAgain) {
    launch().change("a", {.unfinished = "R"});
    Saves saves = launch();
    {
        const SizeLimit full(100);
        keepUnfinished(saves, "a", std::string(1000, 'L'));
        saves.writes().drain();
    }
    EXPECT_THAT(saves.takeNotices(), ElementsAre(HasSubstr("Cannot save")));
    EXPECT_EQ(launch().record("a").unfinished, "R");
    keepUnfinished(saves, "b", "R");
    saves.writes().drain();
    EXPECT_EQ(launch().record("a").unfinished.size(), 1000U);
}

TEST_F(SavesTest, ARefusedDraftIsTriedAgainAfterAWhileAndOnTheWayOut) {
    for (const bool waits : {true, false}) {
        std::filesystem::remove_all(folder / "drafts");
        std::optional<Saves> saves(std::in_place, folder.path(), *runner);
        {
            const SizeLimit full(10);
            DraftSlot(*saves).keep(classicBoard().level(), "", {});
            saves->writes().drain();
        }
        Schedule schedule;
        for (; waits && std::distance(std::filesystem::directory_iterator(folder / "drafts"), {}) < 2;
             saves->writes().tick(schedule)) {
            schedule.setNow(schedule.now() + Duration(100));
        }
        saves.reset();
        Saves next = launch();
        EXPECT_EQ(findAbandoned(next).value().level, classicBoard().level());
    }
}

TEST_F(SavesTest, AWriteThatThrowsIsReportedAndTheRestGoOn) {
    Saves saves = launch();
    saves.writes().add("faulty", [](Notices&) -> SaveOutcome { throw std::bad_alloc(); });
    keepUnfinished(saves, "a", "R");
    saves.writes().drain();
    EXPECT_THAT(saves.takeNotices(), ElementsAre(HasSubstr("Cannot save")));
    EXPECT_EQ(launch().record("a").unfinished, "R");
}

TEST_F(SavesTest, KeepsAFileNameThatIsNotUtf8) {
    const std::filesystem::path file = "/caf\xe9/l\xff.maze";
    {
        Saves saves = launch();
        saves.keep(Recent{"Title", file, file.parent_path()});
        DraftSlot(saves).keep(classicBoard().level(), file, {});
    }
    Saves saves = launch();
    EXPECT_EQ(saves.recent()->file, file);
    EXPECT_EQ(saves.recent()->pack, file.parent_path());
    EXPECT_EQ(findAbandoned(saves)->file, file);
}

TEST_F(SavesTest, ForgetsKeysThatWereReset) {
    launch().keep(Settings{.keys = {{"hint", "J"}, {"up", "I"}}});
    launch().keep(Settings{.keys = {{"up", "I"}}});
    EXPECT_EQ(launch().settings().keys, (KeyNames{{"up", "I"}}));
}

TEST_F(SavesTest, AlwaysOpensAfterAKillInMidSave) {
    launch().change("a", {.finished = BestRun{"RR", 2, 3}, .unfinished = "R"});
    for (rlim_t written = 0; written < 2'000; written += 40) {
        const pid_t child = fork();
        if (child == 0) {
            // It dies with exactly this much of the save written.
            const SizeLimit limit(written, [](int) { raise(SIGKILL); });
            const auto slices = sliceRunner();
            Saves(folder.path(), *slices).change("a", {.unfinished = std::string(2'000, 'R')});
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));

        Saves saves = launch();
        ASSERT_TRUE(saves.record("a").best);
        ASSERT_EQ(saves.record("a").unfinished, "R");
        ASSERT_THAT(saves.takeNotices(), testing::IsEmpty());
    }
}

TEST_F(SavesTest, ADraftIsOfferedOnlyOnceItsEditorHasGone) {
    Saves saves = launch();
    const Level unfinished{.header = {.title = "草稿"}, .grid = gridOf({"#1.", "a.#"})};
    {
        DraftSlot slot(saves);
        slot.keep(unfinished, "/levels/a.maze", {});
        saves.writes().drain();
        EXPECT_FALSE(findAbandoned(saves));
    }
    auto draft = findAbandoned(saves);
    ASSERT_TRUE(draft);
    EXPECT_EQ(draft->level, unfinished);
    EXPECT_EQ(draft->file, "/levels/a.maze");
    draft->slot.discard();
    saves.writes().drain();
    EXPECT_TRUE(std::filesystem::is_empty(folder / "drafts"));
}

}  // namespace
}  // namespace clew::test
