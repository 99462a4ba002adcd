#include "game/play/play.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "game/play/race.hpp"
#include "game/play/shortcuts.hpp"
#include "game/play/verdict.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

std::unique_ptr<Play> resumed(const Board& board, std::string_view moves = "") {
    return Play::resuming(makingPuzzle(board).finish(), std::string(moves)).finish();
}

/// Plays moves as the window does, with a moment between them.
void playLive(Play& play, std::string_view moves) {
    Time now;
    for (const char letter : moves) {
        const auto action = static_cast<Action>(letter);
        if (play.run().finished()) break;
        if (action == Action::Hint || action == Action::Nudge) {
            play.showHint(action, std::make_shared<Hint>(play.board(), play.run().thread()), now);
        } else {
            play.walk(std::array{action}, now);
        }
        play.advance(now += Duration(30));
    }
    play.finishAnimations();
}

bool isMarked(const Play& play, Cell cell, Marks marks) {
    return play.scene().overlay->has(play.board().grid().index(cell), marks);
}

int lightAt(const Play& play, Cell cell) {
    return play.scene().overlay->light(play.board().grid().index(cell));
}

std::string lettersOf(const std::vector<Action>& actions) {
    std::string letters;
    for (const Action action : actions) letters += static_cast<char>(action);
    return letters;
}

TEST(Play, AHintStaysWhileItIsFollowedAndGoesWhenThePlayerStrays) {
    const auto play = resumed(classicBoard());
    playLive(*play, "HRR");
    ASSERT_TRUE(play->hint());
    EXPECT_EQ(play->hint()->movesLeft(), 7U);
    EXPECT_EQ(play->hint()->price(), 2U);
    EXPECT_TRUE(isMarked(*play, {2, 1}, mark::deadEnd));
    EXPECT_TRUE(isMarked(*play, {4, 3}, mark::links(Line::Route)));
    EXPECT_FALSE(isMarked(*play, {1, 2}, mark::links(Line::Route)));

    playLive(*play, "R");
    EXPECT_FALSE(play->hint());
    EXPECT_FALSE(isMarked(*play, {4, 3}, mark::links(Line::Route)));
}

TEST(Play, AHintsSearchTakesTwoSecondsAtMost) {
    const auto play = resumed(boardOf({"S" + std::string(5000, '.') + "E"}));
    play->showHint(Action::Hint, std::make_shared<Hint>(play->board(), play->run().thread()), {});
    play->advance(Time() + Duration(500));
    EXPECT_TRUE(play->hint()->isSearching());
    play->advance(Time() + Duration(2000));
    EXPECT_FALSE(play->hint()->isSearching());
}

TEST(Play, ANudgeShowsEightMovesAndMayWindBack) {
    const auto play = resumed(boardOf({"..S............E"}));
    playLive(*play, "LLN");
    EXPECT_EQ(play->hint()->movesLeft(), 8U);
    EXPECT_EQ(play->hint()->windBacksLeft(), 2U);
    EXPECT_TRUE(isMarked(*play, {0, 8}, mark::links(Line::Route)));
    EXPECT_FALSE(isMarked(*play, {0, 9}, mark::links(Line::Route)));
}

TEST(Play, TheDarkRemembersAndAHintReveals) {
    const auto play = resumed(boardOf({"S...........E"}, {.light = 2}));
    playLive(*play, "RRRR");
    EXPECT_EQ(lightAt(*play, {0, 0}), brightness::remembered);
    EXPECT_GT(lightAt(*play, {0, 6}), brightness::remembered);
    EXPECT_EQ(lightAt(*play, {0, 7}), brightness::unseen);
    playLive(*play, "H");
    EXPECT_EQ(lightAt(*play, {0, 11}), brightness::remembered);
}

TEST(Play, TheRivalTakesAStepForEachPointAndHidesInTheDark) {
    const auto lit = resumed(classicBoard());
    playLive(*lit, "R");
    EXPECT_EQ(lit->rival()->row, 2);
    playLive(*lit, "LH");
    EXPECT_EQ(lit->rival()->col, 3);

    const auto dark = resumed(boardOf({"E.....S......"}, {.light = 2}));
    playLive(*dark, "L");
    EXPECT_TRUE(dark->rival());
    playLive(*dark, "L");
    EXPECT_FALSE(dark->rival());
}

RC_GTEST_PROP(Play, AResumedRunLooksAsItDidWhenPlayed, ()) {
    Level level = randomLevel();
    if (*rc::gen::arbitrary<bool>()) level.header.light = 2;
    const Board board = Board::make(level).value();
    const auto live = resumed(board);
    playLive(*live, randomMoves("UUDDLLRRBHN"));
    live->hideHint();

    const auto again = resumed(board, live->run().moves());
    RC_ASSERT(again->run().score() == live->run().score());
    RC_ASSERT(*again->scene().overlay == *live->scene().overlay);
}

RC_GTEST_PROP(Play, TheThreadOnTheMapIsTheRunsThread, ()) {
    const auto play = resumed(randomBoard());
    playLive(*play, randomMoves("UUDDLLRRB"));
    Overlay expected(play->board().grid());
    Trail trail(play->board(), expected, Line::Thread);
    for (std::size_t i = 0; const Direction move : play->run().threadMoves())
        trail.extend({play->run().thread()[i++], move});
    Overlay shown = *play->scene().overlay;
    shown.removeEverywhere(mark::trodden);
    RC_ASSERT(shown == expected);
}

TEST(Shortcuts, RunningStopsAtAForkOrASpecialTile) {
    const Board board = boardOf({"S..#...", "##.#.#.", "##.....", "##a###E"});
    EXPECT_EQ(lettersOf(runToFork(board, board.start(), Direction::Right)), "RRDD");
    EXPECT_EQ(lettersOf(runToFork(board, board.start(), Direction::Down)), "");
    const Board keyed = boardOf({"S.a..E"});
    EXPECT_EQ(lettersOf(runToFork(keyed, keyed.start(), Direction::Right)), "RR");
}

TEST(Shortcuts, AClickWalksOnlyOverKnownGround) {
    const auto play = resumed(boardOf({"S..#...", "##.#.#.", "##.....", "##.###E"}));
    EXPECT_EQ(lettersOf(walkTo(*play, {2, 2})), "RRDD");
    EXPECT_EQ(lettersOf(walkTo(*play, {3, 6})), "");
    playLive(*play, "H");
    EXPECT_EQ(lettersOf(walkTo(*play, {3, 6})), "RRDDRRRRD");
    EXPECT_EQ(lettersOf(walkTo(*resumed(boardOf({"S>..E"}), "RR"), {0, 0})), "BB");
}

TEST(Shortcuts, AClickOnAHintFollowsItWithoutCuttingCorners) {
    const auto play = resumed(boardOf({"S.E", "..."}));
    playLive(*play, "H");
    EXPECT_EQ(lettersOf(walkTo(*play, {0, 2})), "DRRU");
}

TEST(Verdict, ComparesTheScoreInWords) {
    const auto verdictOn = [](std::string_view moves) {
        const auto play = resumed(classicBoard(), moves);
        return verdict(play->run(), play->puzzle()->par);
    };
    EXPECT_EQ(verdictOn("RRDDDDDRR"), "You beat the solver by 2 steps");
    EXPECT_EQ(verdictOn("HRRDDDDDRR"), "You tied with the solver");
    EXPECT_EQ(verdictOn("RLRLRRDDDDDRR"), "The solver beat you by 2 steps");
}

TEST(Race, HoldsThePlayerBackForAHintAndEndsWithBothOut) {
    const auto play = resumed(classicBoard(), "HRRDDDDDRR");
    Race race(play->puzzle(), play->run(), {});
    race.advance(Time() + Duration(150));
    EXPECT_EQ(race.player().spot().col, 1);
    race.advance(Time() + Duration(5000));
    EXPECT_TRUE(race.isOver());
    EXPECT_EQ(race.player().spot().row, 6);
    EXPECT_EQ(race.solver().col, 5);
}

}  // namespace
}  // namespace clew::test
