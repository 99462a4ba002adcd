#include <gmock/gmock.h>

#include "import/read_as.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

TEST(Dialects, AllGiveTheSameLevel) {
    for (const char* text : {"#####\n#S..#\n#.#E#\n", "#####\n#s  #\n# #e#\n", "XXXXX\nXS**X\nX*XGX\n",
                             "xxxxx\nxsoox\nxoxtx\n", "█████\n█S--█\n█-█F█\n", "#####\n#A  #\n# #B#\n",
                             "#####\n#a..#\n#.#b#\n", "11111\n12001\n10131\n", "11111\n1S001\n101E1\n",
                             "11111\n1A001\n101B1\n", "11111\n1PC01\n1C1E1\n", "%%%%%\n%P  %\n% %.%\n"}) {
        EXPECT_EQ(rowsIn(text), "#####/#S..#/#.#E#") << text;
    }
}

TEST(Dialects, SoLongSaysThatCollectiblesAreFloor) {
    EXPECT_THAT(messagesFor("1PC0E1"), HasSubstr("note: 'C' is read as floor"));
    EXPECT_EQ(messagesFor("1P00E1"), "");
}

TEST(Dialects, Stanford) {
    EXPECT_EQ(rowsIn("--@\n@--\n@@-"), "S.#/#../##E");
}

TEST(Dialects, MovingAiNeedsItsHeaderAndTheOptions) {
    const std::string rows = "@T.G\nS.WO\n";
    const std::string map = "type octile\nheight 2\nwidth 4\nmap\n" + rows;
    const ReadOptions places{.start = Cell{1, 1}, .exits = {Cell{0, 2}}};
    EXPECT_EQ(rowsIn(map, places), "##E./.S##");
    EXPECT_THAT(refusalOf(map), HasSubstr("has no marks, so pass --start"));
    EXPECT_THAT(refusalOf(rows, places), HasSubstr("error"));
}

TEST(Dialects, DrawingsHaveATileForEachPostWallAndCell) {
    for (const char* text :
         {"+--+--+\n|S    |\n+--+  +\n| G   |\n+--+--+", "+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+",
          "  o---o---o\n  | S     |\n  o---o   o\n  | G     |\n  o---o---o",
          "2 2\n+-----+\n|S    |\n+--+  +\n|G    |\n+-----+"}) {
        EXPECT_EQ(rowsIn(text), "#####/#S..#/###.#/#E..#/#####") << text;
    }
    EXPECT_EQ(rowsIn("+  +--+\n|\n+--+--+"), "#S###/#...E/#####");
    EXPECT_THAT(refusalOf("+--+--+\n|S  | |\n+--+--+"), HasSubstr("f:2:5: error: this does not line up"));
    EXPECT_THAT(refusalOf("+--+--+\n|S    |\n|    E|\n+--+--+"), HasSubstr("does not line up"));
}

TEST(Dialects, ClewKeepsItsSpecialTiles) {
    EXPECT_EQ(rowsIn("SaA~1\n^V<>1\ndD #E"), "SaA~1/^v<>1/dD.#E");
    EXPECT_EQ(rowsIn("S11E"), "S11E");
    EXPECT_EQ(rowsIn("1111\n1SE1\n1111"), "####/#SE#/####");
}

TEST(Dialects, NeverGuessASymbol) {
    EXPECT_THAT(refusalOf("####\n#S.X\n####"), HasSubstr("f:2:4: error: unknown symbol 'X'"));
    EXPECT_THAT(refusalOf("####\n#S.B\n####"), HasSubstr("must mark both S and E"));
    EXPECT_THAT(refusalOf("#####\n#S.*E\n#..##"), HasSubstr("unknown symbol '*'"));
    EXPECT_THAT(refusalOf("#####\n#S.GE\n#####"), HasSubstr("could mark the exit"));
    EXPECT_THAT(refusalOf("%%%%%\n%P..%\n%%%%%"), HasSubstr("there are several"));
    EXPECT_THAT(refusalOf("*****\n*S E*\n*****"), HasSubstr("--wall '*'"));
    EXPECT_THAT(refusalOf("S..WW\n.W...\n.WW.E"), HasSubstr("--wall '.' or --wall 'W'"));
    EXPECT_THAT(refusalOf("11111\n12231\n10001"), HasSubstr("error"));
    EXPECT_THAT(refusalOf("1,1,1\n1,,2\n1,0,1"), HasSubstr("f:2:3: error: a cell is blank"));
}

TEST(Dialects, AnOpenFieldNeedsBothMarksAndClewsFloor) {
    EXPECT_EQ(rowsIn("S..\n..E"), "S../..E");
    EXPECT_EQ(rowsIn("S..\n..G"), "S../..E");
    EXPECT_THAT(refusalOf("S..\n..."), HasSubstr("without walls must mark both"));
    EXPECT_THAT(refusalOf("000\n002"), HasSubstr("which symbol is the wall"));
}

TEST(WallOption, NamesTheWallsAndLeavesTheMarks) {
    EXPECT_EQ(rowsIn("*****\n*S_E*\n**?**", {.walls = {"*"}}), "#####/#S.E#/##.##");
    EXPECT_EQ(rowsIn("4444\n4214\n4034", {.walls = {"0", "4"}}), "####/#S.#/##E#");
    EXPECT_EQ(rowsIn("0000\nS11E", {.walls = {"0"}}), "####/S..E");
    EXPECT_EQ(rowsIn("wWww\nA..B", {.walls = {"W"}}), "####/S..E");
    EXPECT_EQ(rowsIn("-1,-1,-1\nS,5,E", {.walls = {"-1"}}), "###/S.E");
    EXPECT_EQ(rowsIn("*#***\nSaA~E", {.walls = {"*"}}), "#.###/SaA~E");
    EXPECT_THAT(refusalOf("***\nSGE", {.walls = {"*"}}), HasSubstr("could mark the exit"));
    EXPECT_THAT(refusalOf("###\nS.E", {.walls = {"W"}}), HasSubstr("has no 'W'"));
}

TEST(SpaceFloor, PadsShortAndEmptyRowsAndSaysSo) {
    EXPECT_EQ(rowsIn("####\nS  E\n#\n####"), "####/S..E/#.../####");
    EXPECT_EQ(rowsIn("###\n\n###"), "###/S.E/###");
    EXPECT_THAT(messagesFor("###\n\n###"), HasSubstr("f:2:1: note: an empty row is read as floor"));
    EXPECT_EQ(rowsIn("XS\nX  X\nXXEX"), "#S../#..#/##E#");
}

TEST(SpaceFloor, CountsSpacesAtLineEndsOnlyWithAnOpenCorner) {
    EXPECT_EQ(rowsIn("####  \nS  E \n####"), "####/S..E/####");
    EXPECT_EQ(rowsIn("S### \n#  E \n#### "), "S###./#..E./####.");
    EXPECT_EQ(rowsIn("S### \n#..E \n#### "), "S###/#..E/####");
}

TEST(OtherFloor, SkipsEmptyRowsAndRefusesRaggedOnes) {
    EXPECT_EQ(rowsIn("####\n\nS..E\n\n####"), "####/S..E/####");
    EXPECT_THAT(refusalOf("####\nS.E\n####"),
                HasSubstr("f:2:4: error: this row has 3 cells where the grid has 4"));
    EXPECT_THAT(refusalOf("111\n1001\n1001\n1111"), HasSubstr("f:1:4: error: this row has 3 cells"));
}

}  // namespace
}  // namespace clew::test
