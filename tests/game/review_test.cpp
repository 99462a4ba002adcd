#include "game/play/review.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "game/play/play.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

std::unique_ptr<Review> reviewOf(const Board& board, const std::string& moves) {
    const PuzzlePtr puzzle = makingPuzzle(board).finish();
    return Review::making(puzzle, moves, Play::resuming(puzzle, moves).finish()->seen()).finish();
}

bool shows(const Review& review, Cell cell, Decals marks) {
    return review.scene().overlay->has(review.scene().grid->index(cell), marks);
}

TEST(Review, JoinsSlipsInARowIntoOneDetour) {
    const auto review = reviewOf(boardOf({"..S....E"}), "NLLRRRRLRRRR");
    EXPECT_THAT(review->detours(),
                ElementsAre(FieldsAre(1, 2, 4, Segment{{0, 2}, {0, 1}, Direction::Left}, 1),
                            FieldsAre(7, 7, 2, Segment{{0, 4}, {0, 3}, Direction::Left}, 7)));
    review->showDetour(1);
    EXPECT_EQ(review->scene().grid->cell(static_cast<TileIndex>(review->position())).col, 4);
    EXPECT_EQ(review->segments().size(), 1U);
    EXPECT_FALSE(shows(*review, {0, 6}, decal::links(Line::Thread)));
}

RC_GTEST_PROP(Review, RetryingTheFirstDetourAnotherWayLeadsToThreeStars, ()) {
    const Board board = randomBoard();
    const Par par = parOf(board);
    RC_PRE(par.shortest.has_value());
    const Distances distances = Distances::measuring(board).finish();
    const auto finishedFrom = [&](const std::string& moves) {
        const auto run = played(board, moves);
        return played(board, run.moves() + lettersOf(BestWay(board, distances, run.thread()).whole()));
    };
    const std::string moves = finishedFrom(randomMoves("UDLRB")).moves();
    const auto review = reviewOf(board, moves);
    const std::size_t prefix = review->detours().empty() ? moves.size() : review->detours()[0].prefix;
    RC_ASSERT(finishedFrom(moves.substr(0, prefix)).stars(par) == 3);
}

}  // namespace
}  // namespace clew::test
