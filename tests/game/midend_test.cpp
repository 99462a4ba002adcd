#include "game/play/midend.hpp"

#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "support/boards.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

using News = Midend::News;
using testing::FieldsAre;

/// One copy of the game, with no screen and no threads.
class Copy {
public:
    explicit Copy(const Scratch& folder) : saves(folder.path(), *runner_) {}

    Midend& open(const Board& board, LevelSource source = {}, PlayMode mode = PlayMode::Recorded) {
        leave();
        Midend::open({saves, waiting_, schedule}, std::move(source), makingPuzzle(board).finish(), mode,
                     [this](std::unique_ptr<Midend> opened) { midend = std::move(opened); });
        settle();
        midend->onNews([this](News told) { news.push_back(told); });
        return *midend;
    }
    void leave() {
        midend.reset();
        settle();
    }
    /// The letters of a run, and `u` to undo, `r` to restart, `b` to restart blind, `z` to bring back and
    /// `c` to catch up. Returns the run's moves.
    std::string play(std::string_view letters) {
        const auto agree = [this](Midend::Quote quote, const std::function<void()>& proceed) {
            quotes.push_back(quote);
            proceed();
        };
        for (const char letter : letters) {
            const auto action = static_cast<Action>(letter);
            if (letter == 'u') midend->undo();
            if (letter == 'r') midend->restart();
            if (letter == 'b') midend->restartBlind();
            if (letter == 'z') midend->bringBack();
            if (letter == 'c') midend->catchUp();
            if (contains(actionLetters, letter))
                isHelp(action) ? midend->ask(action, agree) : midend->walk(std::array{action});
            settle();
        }
        return midend->play().run().moves();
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
    std::unique_ptr<Midend> midend;
    std::vector<News> news;
    /// What it was asked to agree to.
    std::vector<Midend::Quote> quotes;
};

class MidendTest : public testing::Test {
protected:
    static std::string steps(std::size_t count) { return {std::string(count, 'R')}; }

    const Board corridor = boardOf({"..S" + std::string(30, '.') + "E"});
    const Board darkCorridor = boardOf({".......S...E"}, {.light = 2});
    Scratch folder;
    Copy one{folder};
    Copy other{folder};
};

TEST_F(MidendTest, SavesAMomentAfterAStepAndResumesThere) {
    one.open(corridor);
    one.play("RRH");
    one.midend->tick();
    EXPECT_EQ(other.open(corridor).play().run().moves(), "");
    one.schedule.setNow(one.schedule.now() + Duration(300));
    one.midend->tick();
    one.settle();
    EXPECT_EQ(other.open(corridor).play().run().moves(), "RRH");
}

TEST_F(MidendTest, TellsWhatEachActionDid) {
    one.open(boardOf({"S.a1#1E"}));
    one.play("URRBRRR");
    EXPECT_THAT(one.news, testing::ElementsAre(News::Bumped, News::Stepped, News::TookKey, News::WoundBack,
                                               News::TookKey, News::TookPortal, News::Finished));
}

TEST_F(MidendTest, KeepsTheBestRunAndSaysWhenItIsBeaten) {
    const Midend& midend = one.open(corridor);
    for (const auto& [detour, isNewBest] : {std::pair{"LR", false}, {"LRLR", false}, {"", true}}) {
        one.play("r" + (detour + steps(31)));
        EXPECT_EQ(midend.logbook().isNewBest(), isNewBest) << detour;
    }
    EXPECT_EQ(other.open(corridor).record().best, (BestRun{steps(31), 31, 3}));
    EXPECT_EQ(other.play(""), "");
}

TEST_F(MidendTest, ARestartedRunOutlivesStepsIdleRestartsAndLeaving) {
    one.open(corridor);
    EXPECT_EQ(one.play(steps(15) + "rLz"), steps(15));
    EXPECT_EQ(one.play("z"), "L");
    EXPECT_EQ(one.play("rLLrz"), steps(15));
    one.play("r");
    one.leave();
    other.open(corridor);
    EXPECT_EQ(other.play("z"), steps(15));
    EXPECT_FALSE(other.midend->canBringBack());
}

TEST_F(MidendTest, ContinuesFromWhereAnotherCopyGotTo) {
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
    EXPECT_FALSE(one.midend->canBringBack());
}

TEST_F(MidendTest, ARunThatItPlaysOverUnawaresIsSetAside) {
    one.open(corridor);
    other.open(corridor);
    other.play(steps(17));
    other.leave();
    EXPECT_EQ(one.play("Lc"), "L");
    EXPECT_EQ(one.play("z"), steps(17));
}

TEST_F(MidendTest, QuotesARunsFirstHelpAndItsFirstHint) {
    one.open(boardOf({"S...E", ".##.#", ".####"}));
    one.play("NRNHHH");
    EXPECT_THAT(one.quotes, testing::ElementsAre(FieldsAre(3, std::nullopt), FieldsAre(2, 12)));
    EXPECT_EQ(one.midend->play().run().hintCost(), 8U);
    one.play("rHN");
    ASSERT_EQ(one.quotes.size(), 3U);
    EXPECT_THAT(one.quotes.back(), FieldsAre(6, 10));
}

TEST_F(MidendTest, UndoesForFreeBackToTheLastHelpAndNeverInTheDark) {
    one.open(corridor);
    EXPECT_EQ(one.play("RNRBLuuuu"), "RN");
    EXPECT_EQ(one.news.back(), News::NoUndoPastHelp);
    one.open(darkCorridor);
    EXPECT_EQ(one.play("Ru"), "R");
    EXPECT_EQ(one.news.back(), News::NoUndoInTheDark);
}

TEST_F(MidendTest, ARunIsAidedOnceAnyEarlierOneHadHelp) {
    const Midend& midend = one.open(corridor);
    one.play("LRLR" + steps(31));
    one.play("rNr");
    EXPECT_FALSE(midend.record().best->aided);
    one.leave();
    other.open(corridor);
    other.play(steps(31));
    EXPECT_EQ(other.midend->record().best, (BestRun{steps(31), 31, 3, true}));
}

TEST_F(MidendTest, RetriesFromBeforeASlipAndRemembersWhichStepItWas) {
    Midend& midend = one.open(corridor);
    one.play("RRL" + steps(30));
    midend.retryFrom(2);
    one.settle();
    EXPECT_EQ(midend.slipAhead(), Action::Left);
    EXPECT_EQ(one.play("R"), "RRR");
    EXPECT_FALSE(midend.slipAhead());
    one.play(steps(28));
    EXPECT_EQ(midend.record().best, (BestRun{steps(31), 31, 3}));
}

TEST_F(MidendTest, WhatWasSeenInTheDarkStaysUntilThePlayerStartsBlind) {
    const auto seesTheFarEnd = [&](const Copy& copy) {
        return copy.midend->play().isOnMap(darkCorridor.grid().index({0, 0}));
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

TEST_F(MidendTest, TwoCopiesKeepWhatEitherHasSeen) {
    one.open(darkCorridor);
    other.open(darkCorridor);
    one.play("LLLLLr");
    other.play("RRRR");
    EXPECT_EQ(other.saves.record(levelId(darkCorridor.level())).seen, "0 12");
    other.play("r");
    EXPECT_EQ(other.midend->play().seen(), "0 12");
}

TEST_F(MidendTest, ARestartKeepsAllThatAHintWasAboutToShow) {
    one.open(boardOf({"S.........E"}, {.light = 1}));
    one.play("Hr");
    EXPECT_EQ(one.midend->play().seen(), "0 11");
    EXPECT_FALSE(one.quotes.at(0).finalScore);
}

TEST_F(MidendTest, ABlindRunThatIsBroughtBackStaysBlindUnlessMoreWasSeen) {
    for (const auto& [meanwhile, isBlind] : {std::pair{"", true}, {"L", false}, {"Lr", false}}) {
        one.open(darkCorridor);
        one.play("bRLRLRLRLRLr");
        one.leave();
        one.open(darkCorridor);
        EXPECT_EQ(one.play(meanwhile + std::string("z")), "RLRLRLRLRL");
        EXPECT_EQ(one.midend->play().isBlind(), isBlind) << meanwhile;
    }
}

TEST_F(MidendTest, KeepsTheFirstBlindRunBesideTheBest) {
    const Midend& midend = one.open(darkCorridor);
    one.play("LrRRRR");
    EXPECT_FALSE(midend.record().blind);
    one.play("bLRRRRR");
    one.play("bRRRR");
    one.leave();
    EXPECT_EQ(other.open(darkCorridor).record().blind->moves, "LRRRRR");
    EXPECT_EQ(other.midend->record().best->moves, "RRRR");
}

TEST_F(MidendTest, ATestRunLeavesNoTrace) {
    one.open(corridor, {}, PlayMode::Test);
    EXPECT_EQ(one.play("RRrz"), "RR");
    one.play(steps(29));
    one.leave();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(MidendTest, AnEndlessMazeKeepsItsRecipeForContinue) {
    one.open(corridor, {.name = "Endless", .recipe = Recipe{.seed = 41}});
    const auto recent = Copy(folder).saves.recentWithText();
    const LevelSource source =
        LevelSource::recalling(*recent, std::make_shared<const Pack>(Pack{"/campaign"})).finish();
    EXPECT_EQ(other.open(corridor, source).source().nextRecipe(), Recipe{.seed = 42});
    EXPECT_EQ(source.name, "Endless");
}

}  // namespace
}  // namespace clew::test
