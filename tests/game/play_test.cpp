#include "game/play/play.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "game/play/drawn_walk.hpp"
#include "game/play/shortcuts.hpp"
#include "game/play/verdict.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

std::unique_ptr<Play> resumed(const Board& board, std::string_view moves = "") {
    return Play::resuming(makingPuzzle(board).finish(), std::string(moves)).finish();
}

/// Plays moves as the window does, with a moment between them. `Z` undoes.
void playLive(Play& play, std::string_view moves) {
    Time now;
    for (const char letter : moves) {
        const auto action = static_cast<Action>(letter);
        if (play.run().finished()) break;
        if (action == Action::Hint) {
            play.showHint(std::make_shared<Trace>(hintFor(play.board(), play.run())), now);
        } else if (action == Action::Nudge) {
            play.showNudge(Distances::measuring(play.board()).finish(), now);
        } else if (letter == 'Z') {
            if (!play.run().moves().empty()) play.undo(now);
        } else {
            play.walk(std::array{action}, now);
        }
        play.advance(now += Duration(30));
    }
    play.finishAnimations();
}

bool showsSearch(const Play& play, Cell cell, Decals marks) {
    return play.scene().overlay->has(play.board().grid().index(cell), marks);
}

int lightAt(const Play& play, Cell cell) {
    return play.scene().overlay->light(play.board().grid().index(cell));
}

TEST(Play, AHintStaysWhileItIsFollowedAndGoesWhenThePlayerStrays) {
    const auto play = resumed(classicBoard());
    playLive(*play, "HRR");
    ASSERT_TRUE(play->hint());
    EXPECT_EQ(play->hint()->movesLeft(), 7U);
    EXPECT_EQ(play->hint()->paidFor(), 1U);
    EXPECT_TRUE(showsSearch(*play, {2, 1}, decal::deadEnd));
    EXPECT_TRUE(showsSearch(*play, {4, 3}, decal::links(Line::Route)));
    EXPECT_FALSE(showsSearch(*play, {1, 2}, decal::links(Line::Route)));

    playLive(*play, "R");
    EXPECT_FALSE(play->hint());
    EXPECT_FALSE(showsSearch(*play, {4, 3}, decal::links(Line::Route)));
}

TEST(Play, AHintsSearchBeginsSlowlyAndTakesThreeSecondsAtMost) {
    const auto play = resumed(boardOf({"S" + std::string(5000, '.') + "E"}));
    play->showHint(std::make_shared<Trace>(hintFor(play->board(), play->run())), {});
    play->advance(Time() + Duration(500));
    EXPECT_THAT(play->hint()->depth(), testing::AllOf(testing::Gt(1U), testing::Lt(10U)));
    play->advance(Time() + Duration(3000));
    EXPECT_FALSE(play->hint()->isSearching());
}

TEST(Play, ANudgeShortensAsItIsFollowedAndGoesWhenThePlayerStrays) {
    const auto play = resumed(boardOf({"S.....E"}));
    playLive(*play, "RNRR");
    EXPECT_EQ(lettersOf(play->nudge()), "RRR");
    playLive(*play, "L");
    EXPECT_EQ(lettersOf(play->nudge()), "");
    playLive(*play, "Z");
    EXPECT_EQ(lettersOf(play->nudge()), "RRR");
}

TEST(Play, AHintThatCrossesItselfIsWalkedByAGhostAStretchAtATime) {
    const auto plain = resumed(classicBoard());
    playLive(*plain, "H");
    EXPECT_FALSE(plain->ghost());

    const auto keyed = resumed(boardOf({"a..SAE"}));
    playLive(*keyed, "H");
    ASSERT_TRUE(keyed->ghost());
    EXPECT_EQ(keyed->ghost()->spot().col, 0);
    playLive(*keyed, "L");
    EXPECT_EQ(keyed->ghost()->ahead(keyed->run()).size(), 2U);
    playLive(*keyed, "LL");
    EXPECT_FALSE(keyed->ghost());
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
    EXPECT_EQ(lit->rival()->stance.spot.row, 2);
    playLive(*lit, "LH");
    EXPECT_EQ(lit->rival()->stance.spot.col, 3);

    const auto dark = resumed(boardOf({"E.....S......"}, {.light = 2}));
    playLive(*dark, "L");
    EXPECT_TRUE(dark->rival());
    playLive(*dark, "L");
    EXPECT_FALSE(dark->rival());
}

RC_GTEST_PROP(Play, AResumedRunLooksAsItDidWhenPlayed, ()) {
    Level level = randomLevel();
    const bool isDark = *rc::gen::arbitrary<bool>();
    if (isDark) level.header.light = 2;
    const Board board = Board::make(level).value();
    const auto live = resumed(board);
    playLive(*live, randomMoves(isDark ? "UUDDLLRRBHN" : "UUDDLLRRBHNZZ"));
    live->hideHint();

    const auto again = resumed(board, live->run().moves());
    again->hideHint();
    RC_ASSERT(again->run().score() == live->run().score());
    RC_ASSERT(*again->scene().overlay == *live->scene().overlay);
}

RC_GTEST_PROP(Play, TheThreadOnTheMapIsTheRunsThread, ()) {
    const auto play = resumed(randomBoard());
    playLive(*play, randomMoves("UUDDLLRRBZ"));
    Overlay expected(play->board().grid());
    Trail trail(play->board(), expected, Line::Thread);
    for (std::size_t i = 0; const Direction move : play->run().threadMoves())
        trail.extend({play->run().thread()[i++], move});
    Overlay shown = *play->scene().overlay;
    shown.removeEverywhere(decal::trodden);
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
    EXPECT_EQ(lettersOf(walkTo(*resumed(boardOf({"S...", "....", "...E"})), {2, 1})).size(), 3U);
    EXPECT_EQ(lettersOf(walkTo(*resumed(boardOf({"S>..E"}), "RR"), {0, 0})), "BB");
}

TEST(Shortcuts, AClickOnAHintFollowsItWithoutCuttingCorners) {
    const auto play = resumed(boardOf({"S.E", "..."}));
    playLive(*play, "H");
    EXPECT_EQ(lettersOf(walkTo(*play, {0, 2})), "DRRU");
}

TEST(Shortcuts, AClickCannotRaceAcrossAScoutedMap) {
    const auto puzzle = makingPuzzle(boardOf({"S.....", "......", ".....E"}, {.light = 9})).finish();
    const Play blind(puzzle);
    EXPECT_EQ(walkTo(blind, {2, 4}).size(), 6U);
    EXPECT_EQ(walkTo(Play(puzzle, blind.seen()), {2, 4}).size(), 0U);
}

std::string drawnThrough(const Board& board, std::initializer_list<Cell> cells) {
    const auto play = resumed(board);
    DrawnWalk walk;
    for (const Cell cell : cells) walk.dragTo(*play, cell);
    return lettersOf(walk.actions());
}

TEST(DrawnWalk, FollowsThePointerAndIsRubbedOutByGoingBack) {
    const Board board = boardOf({"S...#.", "###...", "E....#"});
    EXPECT_EQ(drawnThrough(board, {{0, 3}, {1, 3}, {1, 5}}), "RRRDRR");
    EXPECT_EQ(drawnThrough(board, {{0, 2}, {1, 3}}), "RRRD");
    EXPECT_EQ(drawnThrough(board, {{0, 3}, {1, 3}, {0, 3}, {0, 1}}), "R");
    EXPECT_EQ(drawnThrough(board, {{0, 5}}), "RRR");
    EXPECT_EQ(drawnThrough(board, {{2, 4}}), "");
}

TEST(DrawnWalk, SlidesFetchesKeysAndStopsAtTheEdgeOfTheLight) {
    EXPECT_EQ(drawnThrough(boardOf({"S~~~.E"}), {{0, 1}, {0, 2}, {0, 3}}), "R");
    EXPECT_EQ(drawnThrough(boardOf({"aSAE"}), {{0, 0}, {0, 1}, {0, 3}}), "LRRR");
    EXPECT_EQ(drawnThrough(boardOf({"S......E"}, {.light = 2}), {{0, 6}}), "RR");
}

TEST(Verdict, CountsDeadEndsAsAPlayerWould) {
    const auto play = resumed(boardOf({"S...E", ".#.##", ".#.##", ".####"}));
    EXPECT_EQ(deadEndsOf(play->puzzle()->trace), "2 dead ends, 5 tiles in all");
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

}  // namespace
}  // namespace clew::test
