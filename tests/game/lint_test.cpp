#include "game/editor/lint.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "maze/run.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

Lint lint(const Board& board) {
    return linting(board).finish();
}

auto isFinding(Finding::Kind kind, Severity severity, const std::vector<Cell>& cells = {}) {
    return testing::AllOf(testing::Field(&Finding::kind, kind), testing::Field(&Finding::severity, severity),
                          testing::Field(&Finding::cells, cells));
}

TEST(Lint, OfAGoodLevelHasOnlyItsCounts) {
    const Lint found = lint(boardOf({"#####", "#S.E#", "#.###", "#...#", "#.###"}));
    EXPECT_THAT(found.findings, IsEmpty());
    const LevelStats stats = found.stats.value();
    EXPECT_EQ(
        std::tuple(stats.rows, stats.cols, stats.solverSteps, stats.shortest, stats.deadEnds, stats.forks),
        std::tuple(5, 5, 12U, 2U, 5U, 1U));
}

TEST(Lint, FindsWhatIsOutOfReach) {
    const Lint found = lint(boardOf({"SE.#E", ".###."}));
    EXPECT_THAT(found.findings,
                ElementsAre(isFinding(Finding::Kind::UnreachableExit, Severity::Warning, {{0, 4}}),
                            isFinding(Finding::Kind::UnreachableFloor, Severity::Warning, {{0, 2}})));
    EXPECT_THAT(found.unreachable, ElementsAre(Cell{0, 2}, Cell{1, 4}));
    EXPECT_THAT(lint(boardOf({"S#E"})).findings,
                ElementsAre(isFinding(Finding::Kind::NoWayOut, Severity::Error, {{0, 2}})));
}

TEST(Lint, CountsIceSlidOverAndPortalsPassedAsReached) {
    EXPECT_THAT(lint(boardOf({"S~~~>1#1E"})).unreachable, IsEmpty());
    EXPECT_THAT(lint(boardOf({"S~~E", "#~##"})).unreachable, testing::IsEmpty());
}

TEST(Lint, WarnsOfOversights) {
    const auto findings = lint(boardOf({"BSaAE"}, {.unknownFields = {{"autor", "me"}}})).findings;
    EXPECT_THAT(findings, Contains(isFinding(Finding::Kind::DoorWithoutKey, Severity::Warning, {{0, 0}})));
    EXPECT_THAT(findings, Contains(isFinding(Finding::Kind::Unbeatable, Severity::Warning)));
    EXPECT_EQ(findings.back().advice, "did you mean 'author'?");
}

TEST(Lint, OfAnUnfinishedLevelListsItsFlaws) {
    const Level level{{}, gridOf({"S3."})};
    const Lint found = lintUnplayable(level, findFlaws(level));
    EXPECT_THAT(found.findings, ElementsAre(isFinding(Finding::Kind::Flaw, Severity::Error),
                                            isFinding(Finding::Kind::Flaw, Severity::Error, {{0, 1}})));
    EXPECT_FALSE(found.stats);
}

RC_GTEST_PROP(Lint, NoRunStandsOnWhatItCallsUnreachable, ()) {
    const Board board = randomBoard();
    const Lint found = lint(board);
    RC_ASSERT(found.stats->shortest == parOf(board).shortest);
    clew::Run run(board);
    for (const char move : randomMoves("UDLR")) {
        run.apply(static_cast<Action>(move));
        RC_ASSERT(!std::ranges::binary_search(found.unreachable, board.cell(run.position())));
    }
}

}  // namespace
}  // namespace clew::test
