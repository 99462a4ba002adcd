#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "maze/breadth_first.hpp"
#include "maze/cursor.hpp"
#include "maze/run.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

/// The solver exactly as docs/rules.md words it, to hold the fast one against.
Solution solveByTheBook(const Board& board) {
    const Order order = board.header().strategy.order;
    const bool peek = board.header().strategy.peek;
    std::vector<Position> stack{board.start()};
    std::vector<Position> visited = stack;
    Solution solution;
    while (!board.isExit(stack.back())) {
        const auto after = [&](Direction way) { return board.move(stack.back(), way).to; };
        const auto* way =
            std::ranges::find_if(order, [&](Direction w) { return peek && board.isExit(after(w)); });
        if (way == order.end()) {
            way = std::ranges::find_if(
                order, [&](Direction w) { return std::ranges::count(visited, after(w)) == 0; });
        }
        if (way != order.end()) {
            visited.push_back(stack.emplace_back(after(*way)));
            solution.route.push_back(*way);
        } else if (stack.size() > 1) {
            stack.pop_back();
            solution.route.pop_back();
            ++solution.deadEnds;
        } else {
            return solution;
        }
        ++solution.steps;
    }
    solution.solved = true;
    return solution;
}

/// Shares nothing with the real search but the move function: it lowers distances until none changes.
std::optional<std::size_t> shortestByRelaxing(const Board& board) {
    std::vector<std::pair<Position, std::size_t>> known{{board.start(), 0}};
    for (bool changed = true; std::exchange(changed, false);) {
        for (std::size_t i = known.size(); i-- > 0;) {
            const auto [from, distance] = known[i];
            for (const Direction way : allDirections) {
                const Position to = board.isExit(from) ? from : board.move(from, way).to;
                auto entry = std::ranges::find(known, to, &std::pair<Position, std::size_t>::first);
                if (entry == known.end()) entry = known.emplace(entry, to, distance + 2);
                changed |= entry->second > distance + 1;
                entry->second = std::min(entry->second, distance + 1);
            }
        }
    }
    std::optional<std::size_t> shortest;
    for (const auto& [position, distance] : known) {
        if (board.isExit(position)) shortest = std::min(shortest.value_or(distance), distance);
    }
    return shortest;
}

bool finishes(const Board& board, std::span<const Direction> route) {
    const auto run = played(board, spell(route));
    return run.finished() && run.steps() == route.size();
}

TEST(Solver, WalksTheClassicMapLikeTheTextbook) {
    const Solution solution = solve(classicBoard(), recursiveProgram);
    EXPECT_EQ(spell(solution.route), "RRDDDDDRR");
    EXPECT_EQ(solution.steps, 11U);
    EXPECT_EQ(solution.deadEnds, 1U);
    EXPECT_EQ(shortestLength(classicBoard()), 9U);
}

TEST(Solver, DoesNotCountTheLastPopWhereThereIsNoWayOut) {
    const Board board = boardOf({"S..#E"});
    EXPECT_FALSE(solve(board, {}).solved);
    EXPECT_EQ(solve(board, {}).steps, 4U);
    EXPECT_EQ(shortestLength(board), std::nullopt);
}

TEST(Solver, WalksACorridorMillionsOfTilesLong) {
    constexpr int side = 2001;
    Grid grid(side, side);
    for (int row = 1; row < side; row += 2) {
        std::ranges::fill(grid.row(row), Tile::Wall);
        grid.set({row, row % 4 == 1 ? side - 1 : 0}, Tile::Floor);
    }
    grid.set({0, 0}, Tile::Start);
    grid.set({side - 1, side - 1}, Tile::Exit);
    const Par par = parOf(Board::make({{}, grid}).value());
    EXPECT_EQ(par.solverSteps, 2'004'000U);
    EXPECT_EQ(par.shortest, 2'004'000U);
}

RC_GTEST_PROP(Solver, AgreesWithTheRulesAsWritten, ()) {
    const Board board = randomBoard();
    const Solution fast = solve(board, board.header().strategy);
    const Solution slow = solveByTheBook(board);
    RC_ASSERT(fast.solved == slow.solved);
    RC_ASSERT(fast.steps == slow.steps);
    RC_ASSERT(fast.deadEnds == slow.deadEnds);
    RC_ASSERT(spell(fast.route) == spell(slow.route));
}

RC_GTEST_PROP(Search, EveryRouteReplaysToAnExitAndShortestIsShortest, ()) {
    const Board board = randomBoard();
    const Solution solution = solve(board, board.header().strategy);
    const auto shortest = flood(board).route;
    RC_ASSERT(shortest.has_value() == solution.solved);
    if (!shortest) return;
    RC_ASSERT(finishes(board, solution.route));
    RC_ASSERT(finishes(board, *shortest));
    RC_ASSERT(shortestLength(board).value() == shortest->size());
    RC_ASSERT(shortest->size() <= solution.route.size());
    RC_ASSERT(shortest->size() <= solution.steps);
}

RC_GTEST_PROP(Shortest, AgreesWithANaiveSearch, ()) {
    const Board board = randomBoard();
    RC_ASSERT(shortestLength(board) == shortestByRelaxing(board));
}

TEST(RandomLevels, ShrinkToTheSmallestThatFails) {
    Grid smallest;
    const auto result = rc::detail::checkTestable([&] {
        const Grid grid = randomLevel().grid;
        const bool hasIce = std::ranges::count(grid.tiles(), Tile::Ice) > 0;
        if (hasIce) smallest = grid;
        RC_ASSERT(!hasIce);
    });
    ASSERT_TRUE(result.is<rc::detail::FailureResult>());
    const auto count = [&](Tile tile) { return std::ranges::count(smallest.tiles(), tile); };
    EXPECT_EQ(count(Tile::Floor) + 3, smallest.rows() * smallest.cols());
}

TEST(Flood, ReachesNothingBeyondAnExit) {
    EXPECT_EQ(flood(boardOf({"...SE.."}), FloodUntil::Exhausted).reached.size(), 5U);
}

RC_GTEST_PROP(Cursor, ReachesTheSameStackFromEitherSide, ()) {
    const Board board = randomBoard();
    const auto run = played(board, randomMoves("UDLR"));
    RC_PRE(!run.finished());
    const Trace trace = hintFor(board, run);
    RC_ASSERT(trace.steps.size() == trace.solution.steps);

    const auto step = *rc::gen::inRange<std::size_t>(0, trace.steps.size() + 1);
    Cursor fromStart(board, trace);
    Cursor fromEnd(board, trace);
    fromStart.seek(step);
    fromEnd.seek(trace.steps.size());
    RC_ASSERT(board.isExit(fromEnd.stack().back()) == trace.solution.solved);
    fromEnd.seek(step);
    RC_ASSERT(std::ranges::equal(fromStart.stack(), fromEnd.stack()));
}

}  // namespace
}  // namespace clew::test
