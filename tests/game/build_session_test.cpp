#include "game/build/build_session.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/play/verdict.hpp"
#include "support/boards.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;

/// One wall at (2, 1) takes the solver from 4 steps to 8. A second at (0, 2) cuts the exit off.
Board yard(int walls) {
    return boardOf({"S....", ".#.#.", "..E#."}, {.walls = walls});
}

class BuildSessionTest : public testing::Test {
protected:
    BuildSession& open(const Board& board, const LevelSource& source = {}) {
        session.reset();
        saves.writes().drain();
        session.emplace(BuildSession::Services{saves, background, waiting, schedule}, source,
                        makingPuzzle(board).finish(), PlayMode::Recorded);
        session->onNews([this](BuildSession::News told) { news.push_back(told); });
        return *session;
    }
    void findBest() {
        for (; !background.isIdle(); background.collect()) backgroundRunner->lendTime();
    }
    void awaitSolver() {
        for (; waiting.isOn(); waiting.collect()) runner->lendTime();
    }
    void go() {
        session->go();
        awaitSolver();
        session->skip();
    }
    Record record() const { return saves.record(session->puzzle()->id); }

    Scratch folder;
    std::unique_ptr<Runner> runner = sliceRunner();
    /// Apart, so that a test decides when best is known.
    std::unique_ptr<Runner> backgroundRunner = sliceRunner();
    Schedule schedule;
    Saves saves{folder.path(), *runner};
    Workers workers{*runner};
    Workers background{*backgroundRunner};
    Waiting waiting{workers, schedule};
    std::optional<BuildSession> session;
    std::vector<BuildSession::News> news;
};

TEST_F(BuildSessionTest, MovesTheOldestWallWhenNoneIsLeftAndUndoes) {
    BuildSession& site = open(yard(2));
    for (const Cell cell : {Cell{0, 0}, {1, 1}, {9, 9}}) site.toggle(cell);
    EXPECT_TRUE(site.walls().empty());
    for (const Cell cell : {Cell{0, 1}, {0, 2}, {0, 3}}) site.toggle(cell);
    EXPECT_THAT(site.walls(), ElementsAre(Cell{0, 2}, Cell{0, 3}));
    site.toggle({0, 2});
    site.clear();
    site.undo();
    EXPECT_THAT(open(yard(2)).walls(), ElementsAre(Cell{0, 3}));
    EXPECT_TRUE(open(yard(1)).walls().empty()) << "another number of walls is another level";
}

TEST_F(BuildSessionTest, CountsOnlyOnGoAndFadesTheLastWalk) {
    BuildSession& site = open(yard(1));
    findBest();
    site.toggle({2, 1});
    site.hint();
    awaitSolver();
    EXPECT_EQ(site.searchInView()->solution.deadEnds, 2U);
    EXPECT_FALSE(site.lastTry());
    EXPECT_FALSE(record().best);

    go();
    EXPECT_EQ(finishedLine(site), "finished 2,1 solver 8 unbuilt 4 best 8 stars 3");
    EXPECT_EQ(record().best, (BestRun{"2,1", 8, 3, false}));
    site.toggle({0, 3});
    EXPECT_EQ(site.lastTry()->steps, 8U);
    EXPECT_EQ(site.scene().faint, Faint::Both);
}

TEST_F(BuildSessionTest, GivesNothingForABuildWithNoWayOut) {
    BuildSession& site = open(yard(2));
    site.toggle({2, 1});
    site.toggle({0, 2});
    go();
    EXPECT_EQ(news.back(), BuildSession::News::Refused);
    EXPECT_THAT(verdict(site), testing::HasSubstr("no way out"));
    EXPECT_FALSE(record().best);
}

TEST_F(BuildSessionTest, KeepsTheBuildThatSlowsTheSolverMost) {
    EXPECT_TRUE((BestRun{"1,2", 12, 1}).beats({"1,3", 10, 1}));
    EXPECT_FALSE((BestRun{"RRDD", 12, 1}).beats({"RD", 10, 1}));
}

TEST_F(BuildSessionTest, RatesATryOnceBestIsKnownEvenAfterLeaving) {
    open(yard(1)).toggle({2, 1});
    go();
    EXPECT_EQ(record().best->stars, 1);
    EXPECT_THAT(news, testing::Not(testing::Contains(BuildSession::News::Finished)));
    open(yard(1));
    findBest();
    EXPECT_EQ(record().best, (BestRun{"2,1", 8, 3, false}));
}

TEST_F(BuildSessionTest, APerfectBuildMadeBeforeBestIsKnownStillMastersTheLevel) {
    open(yard(1)).toggle({2, 1});
    go();
    findBest();
    EXPECT_EQ(news.back(), BuildSession::News::Finished);
    EXPECT_TRUE(session->keeper().hasJustMastered());
}

TEST_F(BuildSessionTest, OnADailyAHintOnABuildIsTheFirstTry) {
    const Date day = std::chrono::year(2027) / 1 / 3;
    BuildSession& site = open(yard(1), {.day = day, .opened = {day}});
    findBest();
    go();
    site.toggle({1, 0});
    site.hint();
    awaitSolver();
    site.toggle({2, 1});
    go();
    EXPECT_THAT(saves.diary().at(day),
                testing::FieldsAre(testing::FieldsAre(0, 4, false, day), 3, true, testing::_));
}

TEST_F(BuildSessionTest, ANudgeWaitsForBestAndMarksTheRecordAsAided) {
    BuildSession& site = open(yard(1));
    site.toggle({0, 4});
    site.nudge();
    EXPECT_TRUE(site.awaitsNudge());
    findBest();
    EXPECT_THAT(site.walls(), ElementsAre(Cell{2, 1}));
    go();
    EXPECT_EQ(record().best, (BestRun{"2,1", 8, 3, true}));
}

TEST_F(BuildSessionTest, IgnoresASavedBuildThatTheLevelDoesNotAllow) {
    saves.change(levelId(yard(1).level()), {.unfinished = "0,0 500,500"});
    EXPECT_TRUE(open(yard(1)).walls().empty());
}

}  // namespace
}  // namespace clew::test
