// What a player meets who has read nothing.

#include <sstream>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "drivers/game.hpp"
#include "ui/screens/play/finish_screen.hpp"

namespace clew::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// The solver goes down the dead end of two tiles first.
constexpr std::string_view pocket = "S..E\n.###\n.###\n";

class Meeting : public testing::Test, public Game {
protected:
    /// Numbers and signs aside.
    std::ptrdiff_t words() {
        std::ptrdiff_t count = 0;
        for (const std::string& line : linesOfText()) {
            std::istringstream in(line);
            for (std::string word; in >> word;) count += std::ranges::any_of(word, isLetter) ? 1 : 0;
        }
        return count;
    }
    std::vector<std::string> controls() {
        std::vector<std::string> ids;
        for (const Widget& widget : app().layOut().widgets()) {
            if (widget.id != "map" && !widget.id.starts_with("slip-")) ids.push_back(widget.id);
        }
        return ids;
    }
    const Play& shown() { return screen<PlayScreen>().play(); }
    Record record(const std::string& id) { return context().saves.record(id); }
};

TEST_F(Meeting, LevelOneHasTwentyWordsAndTwoControlsAtMost) {
    press(SDLK_RETURN);
    ASSERT_EQ(title(), "The First Thread");
    EXPECT_THAT(linesOfText(), Contains("Walk with the arrows."));
    for (const char* moves : {"", "RRD"}) {
        play(moves);
        for (const auto& [width, height] : {std::pair(360, 640), {1280, 720}}) {
            resize(width, height);
            EXPECT_LE(words(), 20) << testing::PrintToString(linesOfText());
            EXPECT_THAT(controls(), ElementsAre("bar-hint", "bar-menu"));
        }
    }
    resize(360, 640);
    const float before = rectOf("bar-hint").x;
    play("U");
    EXPECT_EQ(rectOf("bar-hint").x, before);
    EXPECT_THAT(controls(), Contains("bar-undo"));
}

TEST_F(Meeting, AHintRunsAtOnceAndTheScoreCountsUpWithIt) {
    open("pocket.maze", pocket);
    press(SDLK_h);
    std::vector<std::size_t> scores;
    for (int tick = 0; tick < 40 && shown().isSearching(); ++tick, wait(Duration(50))) {
        if (scores.empty() || scores.back() != shown().shownScore()) scores.push_back(shown().shownScore());
    }
    EXPECT_FALSE(shown().isSearching());
    EXPECT_THAT(scores, ElementsAre(0, 2, 4));
    EXPECT_THAT(linesOfText(), Contains("2 dead-end tiles at 2 each: +4"));
}

TEST_F(Meeting, AMoveOffTheRouteOnlySkipsTheSearch) {
    open("pocket.maze", pocket);
    press(SDLK_h);
    press(SDLK_DOWN);
    EXPECT_EQ(shown().run().moves(), "H");
    EXPECT_EQ(shown().shownScore(), 4U);
}

TEST_F(Meeting, UndoTakesAHintOutOfTheRunButItStaysHelp) {
    open("pocket.maze", pocket);
    const std::string id = shown().puzzle()->id;
    play("HD");
    EXPECT_FALSE(shown().hint());
    press(SDLK_z);
    EXPECT_TRUE(shown().hint());
    press(SDLK_BACKSPACE);
    EXPECT_EQ(shown().run().score(), 0U);
    play("RRR");
    EXPECT_EQ(record(id).best, (BestRun{"RRR", 3, 3, true}));
}

TEST_F(Meeting, TheWayBackWindsWhereTheAdviceSaysSoAndInTheDark) {
    open("trap.maze", "S..E\nv###\n.###\n");
    play("DN");
    EXPECT_THAT(linesOfText(), Contains("Wind back +1"));
    press(SDLK_z);
    EXPECT_EQ(shown().run().moves(), "DNB");
    EXPECT_THAT(linesOfText(), Contains("Undo"));
    open("dark.maze", "light: 2\n\n" + std::string(pocket));
    play("DB");
    EXPECT_EQ(shown().run().moves(), "DB");
}

TEST_F(Meeting, AdviceComesBackWithItsRun) {
    for (const std::string moves : {"HR", "NR"}) {
        const std::string name = moves + ".maze";
        const std::string level = moves == "HR" ? "S...E\n.####\n" : "S....E\n.#####\n";
        open(name, level);
        play(moves);
        const auto advice = shown().advice(9);
        ASSERT_FALSE(advice.empty());
        relaunch();
        open(name, level);
        EXPECT_EQ(shown().advice(9), advice) << moves;
        EXPECT_EQ(shown().run().moves(), moves);
    }
}

TEST_F(Meeting, TheLabAndTheEditorCountOnlyOnceTheyShowARoute) {
    for (const auto& [opens, shows] : {std::pair(SDLK_l, "to-end"), {SDLK_e, "show-best"}}) {
        open("own.maze", opens == SDLK_l ? "S..E\n" : "S...E\n");
        const std::string id = shown().puzzle()->id;
        press(opens);
        press(SDLK_RIGHT);
        EXPECT_FALSE(record(id).answerShown) << shows;
        click(shows);
        EXPECT_TRUE(record(id).answerShown) << shows;
    }
}

TEST_F(Meeting, TheRaceEndsByItselfAndOnlyASlipBringsTheReview) {
    open("pocket.maze", pocket);
    for (int step = 0; step < 3; ++step) press(SDLK_RIGHT);
    EXPECT_TRUE(screen<FinishScreen>().isRacing());
    wait(Duration(4000));
    EXPECT_THAT(controls(), ElementsAre("next", "more"));
    EXPECT_EQ(wait(Duration(500)), 0);
    press(SDLK_r);
    play("DURRR");
    EXPECT_THAT(controls(), ElementsAre("next", "more", "next-slip", "undo"));
}

TEST_F(Meeting, PauseOffersFourThingsAndNewMazeOpensOnAPuzzle) {
    click("new-maze");
    EXPECT_THAT(linesOfText(), Contains("Ice"));
    EXPECT_FALSE(has("seed"));
    click("start");
    press(SDLK_ESCAPE);
    EXPECT_THAT(controls(), ElementsAre("resume", "restart", "leave", "more"));
    click("more");
    press(SDLK_l);
    EXPECT_THAT(title(), HasSubstr("Solver lab"));
}

TEST_F(Meeting, NoCampaignLevelHasTextCutOffOnASmallPhone) {
    resize(360, 560);
    for (const Chapter& chapter : context().campaign()->chapters) {
        for (const auto& file : chapter.levels) {
            openLevel(context(), {.file = file, .pack = context().campaign()}, Purpose::Play);
            settle();
            EXPECT_THAT(linesOfText(true), testing::IsEmpty()) << file;
            press(SDLK_h);
            press(SDLK_h);
            EXPECT_THAT(linesOfText(true), testing::IsEmpty()) << file;
        }
    }
}

TEST_F(Meeting, OnEveryCampaignLevelAHintShowsAllThatItCostsAndCanBeFollowed) {
    for (const Chapter& chapter : context().campaign()->chapters) {
        for (const auto& file : chapter.levels) {
            const PuzzlePtr puzzle = makingPuzzle(readLevel(file).takeBoard().value()).finish();
            if (puzzle->board.header().walls > 0) continue;
            Play game(puzzle);
            game.showHint(std::make_shared<const Trace>(puzzle->trace), {});
            game.finishAnimations();
            std::size_t marked = 0;
            for (TileIndex tile = 0; tile < puzzle->board.grid().tiles().size(); ++tile)
                marked += game.hint()->deadEndsOn(tile);
            if (puzzle->board.hasSolidThread()) {
                EXPECT_EQ(game.hint()->takenUp().empty(), game.run().hintCost() == 0) << file;
            } else {
                EXPECT_EQ(clew::Run::priceOfDeadEnd * marked, game.run().hintCost()) << file;
            }
            // A ghost's stretch never meets itself, and begins with the next move.
            for (; !game.run().finished(); game.walk(game.advice(1), {})) {
                if (!game.ghost()) continue;
                const auto stretch = game.ghost()->ahead(game.run());
                ASSERT_EQ(segmentsBeforeCrossing(stretch), stretch.size()) << file;
                ASSERT_EQ(stretch[0], segmentsOf(game.board(), game.run(), game.advice(1))[0]) << file;
            }
        }
    }
}

}  // namespace
}  // namespace clew::test
