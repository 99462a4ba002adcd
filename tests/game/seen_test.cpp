#include "game/storage/seen.hpp"

#include <bitset>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace clew::test {
namespace {

std::string seenOf(std::bitset<16> tiles) {
    std::vector<SeenSpan> spans;
    for (std::size_t at = 0; at < tiles.size(); ++at) {
        if (tiles[at] && (at == 0 || !tiles[at - 1])) spans.push_back({at, at});
        if (tiles[at]) ++spans.back().end;
    }
    return writeSeen(spans);
}

RC_GTEST_PROP(Seen, InEitherIsTheUnion, (std::uint16_t one, std::uint16_t other)) {
    RC_ASSERT(seenInEither(seenOf(one), seenOf(other)) == seenOf(one | other));
}

TEST(Seen, CountsThatWouldOverflowNeverWrapRound) {
    EXPECT_EQ(seenInEither("1 2 18446744073709551615 5 3 1", ""), "1 2");
}

}  // namespace
}  // namespace clew::test
