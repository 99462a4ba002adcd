#include "game/play/debrief.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "game/play/play.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

std::unique_ptr<Debrief> debriefOf(const Board& board, const std::string& moves) {
    const PuzzlePtr puzzle = makingPuzzle(board).finish();
    return Debrief::making(puzzle, moves, Play::resuming(puzzle, moves).finish()->seen()).finish();
}

bool shows(const Debrief& debrief, Cell cell, Marks marks) {
    return debrief.scene().overlay->has(debrief.scene().grid->index(cell), marks);
}

TEST(Debrief, JoinsSlipsInARowIntoOneDetour) {
    const auto debrief = debriefOf(boardOf({"..S....E"}), "NLLRRRRLRRRR");
    EXPECT_THAT(debrief->detours(), ElementsAre(FieldsAre(1, 2, 4, Leg{{0, 2}, {0, 1}, Direction::Left}, 1),
                                                FieldsAre(7, 7, 2, Leg{{0, 4}, {0, 3}, Direction::Left}, 7)));
    debrief->showDetour(1);
    EXPECT_EQ(debrief->figure()->col, 4);
    EXPECT_EQ(debrief->legs().size(), 1U);
    EXPECT_FALSE(shows(*debrief, {0, 6}, mark::links(Line::Thread)));
}

TEST(Debrief, ShowsOneThingAtATime) {
    const auto debrief = debriefOf(boardOf({"S.E", ".##", ".##"}), "RR");
    const Overlay walk = *debrief->scene().overlay;
    EXPECT_TRUE(shows(*debrief, {0, 1}, mark::links(Line::Thread)));
    EXPECT_FALSE(shows(*debrief, {1, 0}, mark::deadEnd));
    debrief->showSolver(6);
    EXPECT_FALSE(shows(*debrief, {0, 1}, mark::links(Line::Thread)));
    EXPECT_TRUE(shows(*debrief, {1, 0}, mark::deadEnd));
    debrief->showWalk();
    EXPECT_TRUE(*debrief->scene().overlay == walk);
}

TEST(Debrief, GivesNoShortestRouteAway) {
    for (const auto& [moves, showsRoute] : {std::pair{"RR", true}, {"DURR", false}}) {
        const auto debrief = debriefOf(boardOf({"S.E", ".##"}), moves);
        debrief->showSolver(4);
        EXPECT_EQ(shows(*debrief, {0, 1}, mark::links(Line::Route)), showsRoute);
        EXPECT_EQ(debrief->figure().has_value(), showsRoute);
    }
}

TEST(Debrief, LightsNoMoreOfADarkLevel) {
    const auto debrief = debriefOf(boardOf({"E.S......."}, {.light = 2}), "LL");
    debrief->showSolver(7);
    EXPECT_TRUE(shows(*debrief, {0, 4}, mark::light));
    EXPECT_FALSE(shows(*debrief, {0, 5}, mark::light));
    EXPECT_FALSE(debrief->figure());
}

RC_GTEST_PROP(Debrief, RetryingTheFirstDetourAnotherWayLeadsToThreeStars, ()) {
    const Board board = randomBoard();
    const Par par = parOf(board);
    RC_PRE(par.shortest.has_value());
    const Distances distances = Distances::measuring(board).finish();
    const auto finishedFrom = [&](const std::string& moves) {
        const auto run = played(board, moves);
        return played(board, run.moves() + lettersOf(BestWay(board, distances, run.thread()).whole()));
    };
    const std::string moves = finishedFrom(randomMoves("UDLRB")).moves();
    const auto debrief = debriefOf(board, moves);
    const std::size_t prefix = debrief->detours().empty() ? moves.size() : debrief->detours()[0].prefix;
    RC_ASSERT(finishedFrom(moves.substr(0, prefix)).stars(par) == 3);
}

}  // namespace
}  // namespace clew::test
