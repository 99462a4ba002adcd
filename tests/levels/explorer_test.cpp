#include "levels/explorer.hpp"

#include <gmock/gmock.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

std::string movesBy(const Board& board) {
    return explore(board, allDirections, 100).moves();
}

TEST(Explorer, WalksIntoADeadEndOnlyWhenItCannotSeeTheEnd) {
    const auto lit = [](int light) { return boardOf({"S...#E", ".####.", "......"}, {.light = light}); };
    EXPECT_EQ(movesBy(lit(9)), "DDRRRRRUU");
    EXPECT_EQ(movesBy(lit(1)), "RRRLLLDDRRRRRUU");
}

TEST(Explorer, LooksForTheKeyToADoorThatItHasMet) {
    EXPECT_EQ(movesBy(boardOf({"a..S..AE"}, {.light = 1})), "RRLLLLLRRRRRRR");
}

TEST(Explorer, GivesUpWhereThereIsNoWayOut) {
    EXPECT_FALSE(explore(boardOf({"S.#E"}, {.light = 1}), allDirections, 100).finished());
}

}  // namespace
}  // namespace clew::test
