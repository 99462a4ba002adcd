#include <fmt/format.h>
#include <gmock/gmock.h>

#include "import/read_as.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

TEST(UnmarkedPlaces, FollowTheFirstRuleThatApplies) {
    EXPECT_EQ(rowsIn("1111\n1001\n1001\n1111"), "####/#S.#/#.E#/####");
    EXPECT_EQ(rowsIn("####\n#S.#\n#..#\n####"), "####/#S.#/#.E#/####");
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

TEST(UnmarkedPlaces, GetNoExitForAStartElsewhere) {
    EXPECT_THAT(refusalOf("#####\n#..S#\n#...#\n#####"), HasSubstr("the level has no exit"));
    EXPECT_THAT(refusalOf("#S##\n#..#\n#..#\n####"), HasSubstr("the level has no exit"));
    EXPECT_THAT(refusalOf("1111\n1001\n1001\n1111", {.start = Cell{2, 1}}), HasSubstr("no exit"));
    EXPECT_EQ(rowsIn("#####\n#..S#\n....#\n#####"), "#####/#..S#/E...#/#####");
}

TEST(UnmarkedPlaces, AreNotAssumedBesideASymbolThatMayMarkThem) {
    EXPECT_THAT(refusalOf("0001\n1700\n0000", {.walls = {"1"}}), HasSubstr("'7' may be a mark"));
    for (const std::string exit : {"$", "*", "X", "7", "$$$$", "****"}) {
        const std::string text = fmt::format("##########\n#S{:.<7}#\n#........#\n##########", exit);
        EXPECT_THAT(refusalOf(text, {.walls = {"#"}}), HasSubstr("may be a mark, so pass --exit")) << text;
    }
    EXPECT_THAT(refusalOf("#####\n#S *#\n#   #\n#####"), HasSubstr("'*' may be a mark"));
    // Were the start assumed, the 2 that marks it would be lost.
    EXPECT_THAT(refusalOf("11111\n10021\n19001\n11111", {.exits = {"9"}}), HasSubstr("no start"));
    EXPECT_EQ(rowsIn("#####\n#...#\n#   #\n#####"), "#####/#S..#/#..E#/#####");
}

TEST(ZeroAsWall, IsAskedAboutInAWalledMaze) {
    for (const auto& [text, rows] : std::initializer_list<std::pair<const char*, const char*>>{
             {"00000\n0S110\n00010\n00E10\n00000", "#####/#S..#/###.#/##E.#/#####"},
             {"0200\n0110\n0030", "#S##/#..#/##E#"},
             {"00000\n11100\n00111\n00000", "#####/S..##/##..E/#####"},
             {"00000\n01100\n00120\n00000", "#####/#S.##/##.E#/#####"}}) {
        EXPECT_THAT(refusalOf(text), HasSubstr("with --wall 0 or --wall 1")) << text;
        EXPECT_EQ(rowsIn(text, {.walls = {"0"}}), rows);
    }
    EXPECT_EQ(rowsIn("00000\n0S1E0\n00000", {.walls = {"1"}}), "...../.S#E./.....");
    EXPECT_THAT(refusalOf("00000\n08190\n00000", {.start = "8", .exits = {"9"}}), HasSubstr("--wall 0 or"));
    EXPECT_THAT(refusalOf("000000\n0S17E0\n000000"), HasSubstr("or --wall '0', if that is the wall"));
}

TEST(ZeroAsWall, IsNotSuspectedOfAnOpenField) {
    EXPECT_EQ(rowsIn("S000\n0110\n000E"), "S.../.##./...E");
    EXPECT_EQ(rowsIn("0100\n0000\n0010"), "S#../..../..#E");
    EXPECT_EQ(rowsIn("0110\n0110\n0000"), "S##./.##./...E");
    EXPECT_EQ(rowsIn("0000\n0SE0\n0100\n0000"), "..../.SE./.#../....");
    EXPECT_EQ(rowsIn("000\n010\n000\n000\n000\n000", {.start = Cell{1, 0}, .exits = {Cell{1, 2}}}),
              ".../S#E/.../.../.../...");
}

TEST(PlaceOptions, TakeSymbols) {
    EXPECT_EQ(rowsIn("#@.$$", {.start = "@", .exits = {"$"}}), "#S.EE");
    EXPECT_EQ(rowsIn("1S091", {.exits = {"9"}}), "#S.E#");
    EXPECT_THAT(refusalOf("#S.$"), HasSubstr("as a mark with --start '$' or --exit '$'"));
    EXPECT_THAT(refusalOf("#S.E", {.exits = {"$"}}), HasSubstr("--exit '$' matches 0 cells"));
    EXPECT_THAT(refusalOf("#@@E", {.start = "@"}), HasSubstr("--start '@' matches 2 cells"));
    EXPECT_THAT(refusalOf("#S.E", {.exits = {"#"}}), HasSubstr("--exit '#' is inside a wall"));
}

TEST(PlaceOptions, ReplaceTheFilesMarks) {
    EXPECT_EQ(rowsIn("#SS.E.", {.start = Cell{0, 3}}), "#..SE.");
    EXPECT_EQ(rowsIn("#S..EE", {.exits = {Cell{0, 2}, Cell{0, 3}}}), "#SEE..");
    EXPECT_EQ(rowsIn("#S.E", {.start = Cell{0, 3}, .exits = {Cell{0, 1}}}), "#E.S");
    EXPECT_EQ(rowsIn("#.aA.", {.start = Cell{0, 1}, .exits = {Cell{0, 4}}}), "#SaAE");
}

TEST(PlaceOptions, ExplainTheSymbolsThere) {
    const ReadOptions places{.start = Cell{0, 1}, .exits = {Cell{0, 3}}};
    EXPECT_EQ(rowsIn("1,200,0,201,1", places), "#S.E#");
    EXPECT_THAT(refusalOf("1,200,0,201,200", places), HasSubstr("unknown symbol '200'"));
    EXPECT_EQ(rowsIn("1,200,0,2,1", {.start = Cell{0, 1}}), "#S.E#");
}

TEST(PlaceOptions, MustBeOnFloor) {
    EXPECT_THAT(refusalOf("#S.E", {.start = Cell{0, 0}}),
                HasSubstr("f:1:1: error: --start 0,0 is inside a wall"));
    EXPECT_THAT(refusalOf("#S.E", {.start = Cell{2, 0}}), HasSubstr("did you mean 0,2?"));
    EXPECT_THAT(refusalOf("#S.E", {.exits = {Cell{0, 1}}}), HasSubstr("is on the start"));
}

TEST(Drafts, AreKeptAsRead) {
    const Reading unmarked = readLevelText("####\n#..#\n####", "f", {.assumeEndpoints = false});
    EXPECT_EQ(unmarked.level()->grid, gridOf({"####", "#..#", "####"}));
    EXPECT_TRUE(unmarked.needsAsking());

    const Reading unpaired = readLevelText("#S1.", "f");
    EXPECT_EQ(unpaired.level()->grid, gridOf({"#S1."}));
    EXPECT_FALSE(unpaired.needsAsking());

    EXPECT_EQ(readLevelText("#S?E", "f").level(), nullptr);
    EXPECT_EQ(readLevelText("light: no\n#S.E", "f").level(), nullptr);
}

TEST(OwnNotation, IsOnlyWhatSavingWouldNotChange) {
    for (const char* own : {"; hi\ntitle: x\n\n#S.E", "#S  E\r\n#####", "###\n#.#"}) {
        EXPECT_TRUE(readLevelText(own, "f").isOwnNotation()) << own;
    }
    for (const char* other :
         {"#S.G", "#,S,.,E", "# S . E", "1 4\n#S.E", "My maze\n#S.E", "```\n#S.E\n```", "1S0E"}) {
        const Reading reading = readLevelText(other, "f");
        EXPECT_TRUE(reading.board() != nullptr && !reading.isOwnNotation()) << other;
    }
}

TEST(Digits, RingedWithZerosAreAskedAboutEvenWithNoWayOut) {
    const std::string shut = "0000000\n0S11010\n0100010\n01110E0\n0000000\n";
    EXPECT_THAT(refusalOf(shut), HasSubstr("the wall may be 0 or 1"));
    EXPECT_EQ(rowsIn(shut, {.walls = {"0"}}), "#######/#S..#.#/#.###.#/#...#E#/#######");
    EXPECT_EQ(rowsIn("S0000\n00100\n00000\n01000\n0000E\n"), "S..../..#../...../.#.../....E");
}

TEST(StartSymbol, IsRefusedWhileAnSIsLeftOver) {
    const std::string text = "#####\n#D S#\n#  E#\n#####\n";
    EXPECT_THAT(refusalOf(text, {.start = "D"}), HasSubstr("--exit 'S'"));
    EXPECT_EQ(rowsIn(text, {.start = "D", .exits = {"S"}}), "#####/#S.E#/#...#/#####");
    EXPECT_EQ(rowsIn(text, {.start = Cell{1, 1}}), "#####/#S..#/#..E#/#####");
}

TEST(Drawings, WithThinWallsHaveNoMinotaur) {
    EXPECT_THAT(refusalOf("+-+-+\n|S M|\n+ +-+\n|  E|\n+-+-+\n"), HasSubstr("half cells"));
}

}  // namespace
}  // namespace clew::test
