#include "base/task.hpp"

#include <vector>

#include <gmock/gmock.h>

#include "maze/breadth_first.hpp"
#include "maze/solver.hpp"

namespace clew::test {
namespace {

Task<std::size_t> countingTo(std::size_t total) {
    for (std::size_t done = 1; done < total; ++done) co_yield Progress{done, total};
    co_return total;
}

Task<std::size_t> countingTwice() {
    const std::size_t first = co_await countingTo(2).during(0, 0.5F);
    const std::size_t second = co_await countingTo(4).during(0.5F, 1);
    co_return first + second;
}

TEST(Task, PausesInsideWhatItAwaitsAndAddsUpItsProgress) {
    auto task = countingTwice();
    std::vector<float> fractions;
    while (task.step()) fractions.push_back(task.fraction());
    EXPECT_THAT(fractions, testing::ElementsAre(0.25F, 0.625F, 0.75F, 0.875F));
    EXPECT_EQ(task.finish(), 6U);
}

TEST(Task, ALongSearchPausesOftenAndLosesNothingByIt) {
    for (const Tile corner : {Tile::Floor, Tile::Ice}) {
        Grid grid(1000, 1000);
        grid.set({0, 0}, Tile::Start);
        grid.set({0, 999}, corner);
        grid.set({999, 999}, Tile::Exit);
        for (const Cell beside : {Cell{998, 999}, Cell{999, 998}}) grid.set(beside, Tile::Wall);
        const Board board = Board::make({.grid = grid}).value();
        const auto pausesOf = [](auto& task) {
            int pauses = 0;
            while (task.step()) ++pauses;
            return pauses;
        };
        auto backtracking = solving(board, {});
        auto breadthFirst = flooding(board);
        EXPECT_GT(pausesOf(backtracking), 10);
        EXPECT_GT(pausesOf(breadthFirst), 10);
        EXPECT_EQ(backtracking.finish().deadEnds, 999'996U);
        EXPECT_EQ(breadthFirst.finish().reached.size(), 999'997U);
    }
}

}  // namespace
}  // namespace clew::test
