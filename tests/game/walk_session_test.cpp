#include "game/play/walk_session.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/boards.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

using News = WalkSession::News;
using testing::FieldsAre;

/// One copy of the game, with no screen and no threads.
class Copy {
public:
    explicit Copy(const Scratch& folder) : saves(folder.path(), *runner_) {}

    WalkSession& open(const Board& board, LevelSource source = {}, PlayMode mode = PlayMode::Recorded) {
        leave();
        WalkSession::open({saves, workers_, waiting_, schedule}, std::move(source),
                          makingPuzzle(board).finish(), mode,
                          [this](std::unique_ptr<WalkSession> opened) { session = std::move(opened); });
        settle();
        session->onNews([this](News told) { news.push_back(told); });
        return *session;
    }
    void leave() {
        session.reset();
        settle();
    }
    /// The letters of a run, and `u` to undo, `r` to restart, `b` to restart blind, `z` to bring back and
    /// `c` to catch up. Returns the run's moves.
    std::string play(std::string_view letters) {
        for (const char letter : letters) {
            const auto action = static_cast<Action>(letter);
            if (letter == 'u') session->goBack();
            if (letter == 'r') session->restart();
            if (letter == 'b') session->restartBlind();
            if (letter == 'z') session->bringBack();
            if (letter == 'c') session->catchUp();
            if (action == Action::Hint) session->hint();
            if (action == Action::Nudge) session->nudge();
            if (contains("UDLRB", letter)) session->walk(std::array{action});
            settle();
        }
        return session->play().run().moves();
    }
    void settle() {
        for (; !workers_.isIdle(); waiting_.collect()) runner_->lendTime();
        saves.writes().drain();
    }

private:
    std::unique_ptr<Runner> runner_ = sliceRunner();

public:
    Schedule schedule;
    Saves saves;

private:
    Workers workers_{*runner_};
    Waiting waiting_{workers_, schedule};

public:
    std::unique_ptr<WalkSession> session;
    std::vector<News> news;
};

class WalkSessionTest : public testing::Test {
protected:
    static std::string steps(std::size_t count) { return {std::string(count, 'R')}; }

    const Board corridor = boardOf({"..S" + std::string(30, '.') + "E"});
    const Board darkCorridor = boardOf({".......S...E"}, {.light = 2});
    Scratch folder;
    Copy one{folder};
    Copy other{folder};
};

TEST_F(WalkSessionTest, SavesAMomentAfterAStepAndResumesThere) {
    one.open(corridor);
    one.play("RRH");
    one.session->tick();
    EXPECT_EQ(other.open(corridor).play().run().moves(), "");
    one.schedule.setNow(one.schedule.now() + Duration(300));
    one.session->tick();
    one.settle();
    EXPECT_EQ(other.open(corridor).play().run().moves(), "RRH");
}

TEST_F(WalkSessionTest, TellsWhatEachActionDid) {
    one.open(boardOf({"S.a1#1E"}));
    one.play("URRBRRR");
    EXPECT_THAT(one.news, testing::ElementsAre(News::Refused, News::Advanced, News::TookKey, News::Retreated,
                                               News::TookKey, News::TookPortal, News::Finished));
}

TEST_F(WalkSessionTest, KeepsTheBestRunAndSaysWhenItIsBeaten) {
    const WalkSession& session = one.open(corridor);
    for (const auto& [detour, isNewBest] : {std::pair{"LR", false}, {"LRLR", false}, {"", true}}) {
        one.play("r" + (detour + steps(31)));
        EXPECT_EQ(session.keeper().isNewBest(), isNewBest) << detour;
    }
    EXPECT_EQ(other.open(corridor).record().best, (BestRun{steps(31), 31, 3}));
    EXPECT_EQ(other.play(""), "");
}

TEST_F(WalkSessionTest, ARestartedRunOutlivesStepsIdleRestartsAndLeaving) {
    one.open(corridor);
    EXPECT_EQ(one.play(steps(15) + "rLz"), steps(15));
    EXPECT_EQ(one.play("z"), "L");
    EXPECT_EQ(one.play("rLLrz"), steps(15));
    one.play("r");
    one.leave();
    other.open(corridor);
    EXPECT_EQ(other.play("z"), steps(15));
    EXPECT_FALSE(other.session->canBringBack());
}

TEST_F(WalkSessionTest, ContinuesFromWhereAnotherCopyGotTo) {
    one.open(corridor);
    one.play("RR");
    one.leave();
    other.open(corridor);
    other.play(steps(15));
    other.leave();
    EXPECT_EQ(one.open(corridor).play().run().moves(), steps(17));

    other.open(corridor);
    other.play("L");
    other.leave();
    EXPECT_EQ(one.play("c"), steps(17) + "L");
    EXPECT_FALSE(one.session->canBringBack());
}

TEST_F(WalkSessionTest, ARunThatItPlaysOverUnawaresIsSetAside) {
    one.open(corridor);
    other.open(corridor);
    other.play(steps(17));
    other.leave();
    EXPECT_EQ(one.play("Lc"), "L");
    EXPECT_EQ(one.play("z"), steps(17));
}

TEST_F(WalkSessionTest, GoesBackByUndoingOrInTheDarkByWindingBack) {
    one.open(corridor);
    EXPECT_EQ(one.play("RNRBLuuuu"), "R");
    EXPECT_EQ(one.play("uu"), "");
    EXPECT_EQ(one.news.back(), News::Refused);
    one.open(darkCorridor);
    EXPECT_EQ(one.play("Ru"), "RB");
}

TEST_F(WalkSessionTest, ARunIsAidedOnceAnyEarlierOneHadHelp) {
    const WalkSession& session = one.open(corridor);
    one.play("LRLR" + steps(31));
    one.play("rNr");
    EXPECT_FALSE(session.record().best->aided);
    one.leave();
    other.open(corridor);
    other.play(steps(31));
    EXPECT_EQ(other.session->record().best, (BestRun{steps(31), 31, 3, true}));
}

TEST_F(WalkSessionTest, RetriesFromBeforeASlipAndRemembersWhichStepItWas) {
    WalkSession& session = one.open(corridor);
    one.play("RRL" + steps(30));
    session.retryFrom(2);
    one.settle();
    EXPECT_EQ(session.slipAhead(), Action::Left);
    EXPECT_EQ(one.play("R"), "RRR");
    EXPECT_FALSE(session.slipAhead());
    one.play(steps(28));
    EXPECT_EQ(session.record().best, (BestRun{steps(31), 31, 3}));
}

TEST_F(WalkSessionTest, WhatWasSeenInTheDarkStaysUntilThePlayerStartsBlind) {
    const auto seesTheFarEnd = [&](const Copy& copy) {
        return copy.session->play().isOnMap(darkCorridor.grid().index({0, 0}));
    };
    one.open(darkCorridor);
    one.play("LLLLLr");
    EXPECT_TRUE(seesTheFarEnd(one));
    one.play("RRRR");
    one.leave();
    other.open(darkCorridor);
    EXPECT_TRUE(seesTheFarEnd(other));
    other.play("bRRRR");
    EXPECT_FALSE(seesTheFarEnd(other));
    other.leave();
    one.open(darkCorridor);
    EXPECT_FALSE(seesTheFarEnd(one));
}

TEST_F(WalkSessionTest, TwoCopiesKeepWhatEitherHasSeen) {
    one.open(darkCorridor);
    other.open(darkCorridor);
    one.play("LLLLLr");
    other.play("RRRR");
    EXPECT_EQ(other.saves.record(levelId(darkCorridor.level())).seen, "0 12");
    other.play("r");
    EXPECT_EQ(other.session->play().seen(), "0 12");
}

TEST_F(WalkSessionTest, ARestartKeepsAllThatAHintWasAboutToShow) {
    one.open(boardOf({"S.........E"}, {.light = 1}));
    one.play("Hr");
    EXPECT_EQ(one.session->play().seen(), "0 11");
}

TEST_F(WalkSessionTest, ABlindRunThatIsBroughtBackStaysBlindUnlessMoreWasSeen) {
    for (const auto& [meanwhile, isBlind] : {std::pair{"", true}, {"L", false}, {"Lr", false}}) {
        one.open(darkCorridor);
        one.play("bRLRLRLRLRLr");
        one.leave();
        one.open(darkCorridor);
        EXPECT_EQ(one.play(meanwhile + std::string("z")), "RLRLRLRLRL");
        EXPECT_EQ(one.session->play().isBlind(), isBlind) << meanwhile;
    }
}

TEST_F(WalkSessionTest, KeepsTheFirstBlindRunBesideTheBest) {
    const WalkSession& session = one.open(darkCorridor);
    one.play("LrRRRR");
    EXPECT_FALSE(session.record().blind);
    one.play("bLRRRRR");
    one.play("bRRRR");
    one.leave();
    EXPECT_EQ(other.open(darkCorridor).record().blind->moves, "LRRRRR");
    EXPECT_EQ(other.session->record().best->moves, "RRRR");
}

TEST_F(WalkSessionTest, ATestRunLeavesNoTrace) {
    one.open(corridor, {}, PlayMode::Test);
    EXPECT_EQ(one.play("RRrz"), "RR");
    one.play(steps(29));
    one.leave();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(WalkSessionTest, AnEndlessMazeKeepsItsRecipeForContinue) {
    one.open(corridor, {.name = "Endless", .recipe = Recipe{.seed = 41}});
    const auto recent = Copy(folder).saves.recentWithText();
    const LevelSource source =
        LevelSource::recalling(*recent, std::make_shared<const Pack>(Pack{"/campaign"})).finish();
    EXPECT_EQ(other.open(corridor, source).source().nextRecipe(), Recipe{.seed = 42});
    EXPECT_EQ(source.name, "Endless");
}

}  // namespace
}  // namespace clew::test
