#include <gmock/gmock.h>

#include "formats/reading.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

TEST(UnmarkedPlaces, FollowTheFirstRuleThatApplies) {
    EXPECT_EQ(rowsIn("1111\n1001\n1001\n1111"), "####/#S.#/#.E#/####");
    EXPECT_EQ(rowsIn("#S##\n#..#\n#..#\n####"), "#S##/#..#/#.E#/####");
    EXPECT_EQ(rowsIn("1101\n0001\n1111"), "##S#/E..#/####");
    EXPECT_EQ(rowsIn("####\n#E..\n####"), "####/#E.S/####");
    EXPECT_EQ(rowsIn("001\n000\n100"), "S.#/.../#.E");
}

TEST(UnmarkedPlaces, AreAnnounced) {
    EXPECT_EQ(messagesFor("1111\n1001\n1111"),
              "f: note: assumed the start at (1, 1) and the exit at (1, 2), as the border is all wall\n");
    EXPECT_EQ(messagesFor("####\n#SE#\n####"), "");
}

TEST(UnmarkedPlaces, AreAskedForWhereNoRuleWorks) {
    EXPECT_THAT(refusalOf("1111\n1101\n1001\n1111"), HasSubstr("pass --start ROW,COL and --exit ROW,COL"));
    EXPECT_THAT(refusalOf("111\n101\n111"), HasSubstr("no start and no exit"));
    EXPECT_THAT(refusalOf("####\n#E.#\n####"), HasSubstr("the other mark, so pass --start ROW,COL\n"));
    EXPECT_THAT(refusalOf("S.#\n...\n#.."), HasSubstr("no exit"));
    EXPECT_THAT(refusalOf("0000\n0110\n0000"), HasSubstr("--wall 0"));
    EXPECT_THAT(refusalOf("1111\n1200\n1111"), HasSubstr("pass --start 1,1 --exit 1,3"));
}

TEST(PlaceOptions, ReplaceTheFilesMarks) {
    EXPECT_EQ(rowsIn("#SS.E.", {.start = Cell{0, 3}}), "#..SE.");
    EXPECT_EQ(rowsIn("#S..EE", {.exits = {{0, 2}, {0, 3}}}), "#SEE..");
    EXPECT_EQ(rowsIn("#S.E", {.start = Cell{0, 3}, .exits = {{0, 1}}}), "#E.S");
    EXPECT_EQ(rowsIn("#.aA.", {.start = Cell{0, 1}, .exits = {{0, 4}}}), "#SaAE");
}

TEST(PlaceOptions, TogetherExplainTheSymbolsThere) {
    const ReadOptions places{.start = Cell{0, 1}, .exits = {{0, 3}}};
    EXPECT_EQ(rowsIn("1,200,0,201,1", places), "#S.E#");
    EXPECT_THAT(refusalOf("1,200,0,201,200", places), HasSubstr("unknown symbol '200'"));
    EXPECT_THAT(refusalOf("1,200,0,2,1", {.start = Cell{0, 1}}), HasSubstr("unknown symbol '200'"));
}

TEST(PlaceOptions, MustBeOnFloor) {
    EXPECT_THAT(refusalOf("#S.E", {.start = Cell{0, 0}}),
                HasSubstr("f:1:1: error: --start 0,0 is inside a wall"));
    EXPECT_THAT(refusalOf("#S.E", {.start = Cell{2, 0}}), HasSubstr("did you mean 0,2?"));
    EXPECT_THAT(refusalOf("#S.E", {.exits = {{0, 1}}}), HasSubstr("is on the start"));
}

TEST(Drafts, AreKeptAsRead) {
    const Reading unmarked = readLevelText("####\n#..#\n####", "f", {.assumeMarks = false});
    EXPECT_EQ(unmarked.draft.value().grid, gridOf({"####", "#..#", "####"}));
    EXPECT_TRUE(unmarked.lacksOnlyMarks);

    const Reading unpaired = readLevelText("#S1.", "f");
    EXPECT_EQ(unpaired.draft.value().grid, gridOf({"#S1."}));
    EXPECT_FALSE(unpaired.lacksOnlyMarks);

    EXPECT_EQ(readLevelText("#S?E", "f").level(), nullptr);
    EXPECT_EQ(readLevelText("light: no\n#S.E", "f").level(), nullptr);
}

TEST(OwnNotation, IsOnlyWhatSavingWouldNotChange) {
    for (const char* own : {"; hi\ntitle: x\n\n#S.E", "#S  E\r\n#####", "###\n#.#"}) {
        EXPECT_TRUE(readLevelText(own, "f").ownNotation) << own;
    }
    for (const char* other :
         {"#S.G", "#,S,.,E", "# S . E", "1 4\n#S.E", "My maze\n#S.E", "```\n#S.E\n```", "1S0E"}) {
        const Reading reading = readLevelText(other, "f");
        EXPECT_TRUE(reading.board && !reading.ownNotation) << other;
    }
}

}  // namespace
}  // namespace clew::test
