#include "game/play/midend.hpp"

#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "support/boards.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

using News = Midend::News;

/// One copy of the game, with no screen and no threads.
class Copy {
public:
    explicit Copy(const Scratch& folder) : saves(folder.path(), *runner_) {}

    Midend& open(const Board& board, LevelSource source = {}, Midend::Mode mode = Midend::Mode::Recorded) {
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
    /// The letters of a run, and `r` to restart, `z` to bring back and `c` to catch up. Returns the run's
    /// moves.
    std::string play(std::string_view letters) {
        for (const char letter : letters) {
            const auto action = static_cast<Action>(letter);
            if (letter == 'r') midend->restart();
            if (letter == 'z') midend->bringBack();
            if (letter == 'c') midend->catchUp();
            if (contains(actionLetters, letter))
                isHelp(action) ? midend->ask(action) : midend->walk(std::array{action});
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
};

class MidendTest : public testing::Test {
protected:
    static std::string steps(std::size_t count) { return {std::string(count, 'R')}; }

    const Board corridor = boardOf({"..S" + std::string(30, '.') + "E"});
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
        EXPECT_EQ(midend.isNewBest(), isNewBest) << detour;
    }
    EXPECT_EQ(other.open(corridor).best(), (BestRun{steps(31), 31, 3}));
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

TEST_F(MidendTest, ATestRunLeavesNoTrace) {
    one.open(corridor, {}, Midend::Mode::Test);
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
    EXPECT_EQ(other.open(corridor, source).nextRecipe(), Recipe{.seed = 42});
    EXPECT_EQ(source.name, "Endless");
}

}  // namespace
}  // namespace clew::test
