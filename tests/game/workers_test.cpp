#include "game/loop/workers.hpp"

#include <atomic>
#include <stdexcept>

#include <gtest/gtest.h>

#include "maze/solver.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

/// Each test runs on threads, and in slices without any.
class WorkersTest : public testing::TestWithParam<bool> {
protected:
    void settle() {
        for (; !workers.isIdle(); workers.collect()) runner->lendTime();
    }

    std::unique_ptr<Runner> runner = GetParam() ? threadRunner() : sliceRunner();
    Workers workers{*runner};
};

Task<int> holdingForEver(std::shared_ptr<std::atomic<int>> slices) {
    for (;; ++*slices) co_yield Progress{};
}

TEST_P(WorkersTest, HandsAResultBackOnlyWhenAsked) {
    const Board board = classicBoard();
    std::size_t steps = 0;
    const auto ticket =
        workers.start(solving(board, {}), [&](const Solution& solution) { steps = solution.steps; });
    ticket.waitUpTo(std::chrono::minutes(1));
    EXPECT_TRUE(ticket.isPending());
    EXPECT_TRUE(workers.collect());
    EXPECT_EQ(steps, 11U);
}

TEST_P(WorkersTest, DroppingTheTicketStopsTheWorkAndFreesWhatItHolds) {
    const auto slices = std::make_shared<std::atomic<int>>();
    {
        const auto ticket = workers.start(holdingForEver(slices), [](int) { FAIL(); });
        while (*slices < 3) ticket.waitUpTo(Duration(1));
    }
    settle();
    EXPECT_EQ(slices.use_count(), 1);
}

TEST_P(WorkersTest, WhatTheWorkThrowsIsThrownByCollect) {
    const auto ticket =
        workers.start(inOneSlice([]() -> int { throw std::length_error("too long"); }), [](int) { FAIL(); });
    EXPECT_THROW(settle(), std::length_error);
}

INSTANTIATE_TEST_SUITE_P(OnThreads, WorkersTest, testing::Bool());

}  // namespace
}  // namespace clew::test
