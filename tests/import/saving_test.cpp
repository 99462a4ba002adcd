#include <gmock/gmock.h>

#include "import/read_as.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view savedRows = "#####/#S..#/#.#E#/#####";
constexpr std::string_view savedDigits = "11111\n10001\n10121\n11111\n";

/// The grid of digits, with other text between its cells, around them and around its rows.
std::string savedWith(std::string_view between, std::string_view rowEnd = "\n",
                      std::string_view rowStart = "", std::string_view cellStart = "",
                      std::string_view cellEnd = "") {
    std::string text;
    char previous = '\n';
    for (const char c : savedDigits) {
        if (c == '\n') text += rowEnd;
        if (c != '\n')
            text.append(previous == '\n' ? rowStart : between).append(cellStart).append(1, c).append(cellEnd);
        previous = c;
    }
    return text;
}

TEST(Saving, SeparatorsQuotesAndLineEndsMakeNoDifference) {
    for (const char* between : {"", " ", "  ", "\t", ",", ", ", ";"}) {
        for (const char* end : {"\n", "\r\n", "\r", "\r\r\n", "  \n", "\n\n"}) {
            for (const char* quote : {"", "\"", "'"}) {
                if (*between == '\0' && *quote != '\0') continue;
                for (const std::string& rowEnd : {std::string(end), between + std::string(end)}) {
                    const std::string text = savedWith(between, rowEnd, "", quote, quote);
                    EXPECT_EQ(rowsIn(text), savedRows) << text;
                }
            }
        }
    }
}

TEST(Saving, AsSpreadsheetsAndEditorsWriteIt) {
    for (const std::string& text :
         {savedWith(",", "\n", "", "", ".0"), savedWith(";", "\n", "", "", ",00"),
          savedWith(",", "\n", "", "", "E+00"), savedWith(" ", "\n", "", "", ".000000000000000000e+00"),
          savedWith(",", ",,\n", ","), savedWith(";", "\n", ";"), savedWith("", "\n", "    "),
          savedWith("", "\n", "\t"), savedWith("", "\",\n", "\""),
          "My maze;;;;\n;;;;\n" + savedWith(";") + ";;;;\n", "\n \n" + savedWith("") + "\n \n\x1a",
          "\xef\xbb\xbf" + savedWith(""), std::string("１１１１１\n１０００１\n１０１２１\n１１１１１"),
          std::string("#,#,#,#,#\n#,S,,,#\n#, ,#,E,#\n#,#,#,#,#"),
          std::string(" # # # # #\n # S     #\n #   # E #\n # # # # #"),
          std::string("#####\n#S\u00a0\u00a0#\n#\u00a0#E#\n#####"),
          savedWith("") + repeated("\n", 200'000)}) {
        EXPECT_EQ(rowsIn(text), savedRows) << text.substr(0, 400);
    }
}

TEST(Saving, Utf16WithItsByteOrderMark) {
    std::string little = "\xff\xfe";
    std::string big = "\xfe\xff";
    for (const char c : savedDigits) {
        little += {c, '\0'};
        big += {'\0', c};
    }
    EXPECT_EQ(rowsIn(little), savedRows);
    EXPECT_EQ(rowsIn(big), savedRows);
    EXPECT_THAT(refusalOf(little.substr(2)), HasSubstr("save it as UTF-8"));
    EXPECT_THAT(refusalOf(big + "\xd8\x01"), HasSubstr("save it as UTF-8"));
    EXPECT_THAT(refusalOf("title: caf\xe9\nS.E"), HasSubstr("f:1:11: error: the text is not UTF-8"));
}

TEST(Saving, AsAnArrayInCode) {
    for (const std::string& text :
         {savedWith(",", "},\n", "{"),
          "int maze[4][5] = {\n" + savedWith(", ", "}, // a row [x]\n", "  {") + "};\nint n = 4;",
          "/*\n * 1 is a wall\n */\nint[][] map = new int[][] {" + savedWith(",", "},", "new int[] {") + "};",
          "import numpy as np\n# walls\nmaze = np.array([\n" + savedWith(", ", "],  # it's a row\n", "[") +
              "])\nprint(maze)",
          "[" + savedWith(" ", "]\n", "[", "", ".") + "]", "maze = (" + savedWith(",", "),\n", "(") + ")",
          "char m[4][5] =\n{\n" + savedWith(",", "},\n", "{", "'", "'") + "};",
          "rows = [\n" + savedWith("", "\",\n", "\"") + "]",
          "{\n \"name\": \"My maze\",\n \"grid\": [\n" + savedWith(",\n", "\n],\n", "[\n") + "]\n}",
          "int flat[] = {\n" + savedWith(",", ",\n") + "};",
          "4 5\n```java\n" + savedWith(",", "},\n", "{") + "```\nThat's all."}) {
        EXPECT_EQ(rowsIn(text, {.start = Cell{1, 1}}), savedRows) << text;
    }
}

TEST(Saving, AnArrayIsReadWholeOrNotAtAll) {
    const std::string rows = savedWith(",", "],\n", "[");
    EXPECT_THAT(refusalOf("[" + rows), HasSubstr("never closed"));
    EXPECT_THAT(refusalOf("[" + rows + "wall_row]"), HasSubstr("f:5:1: error: expected a row"));
    EXPECT_THAT(refusalOf("a = [" + rows + "]\nb = [" + rows + "]"), HasSubstr("holds 2 mazes"));
    EXPECT_THAT(refusalOf("m = [" + rows + "]\nstart = (1, 3)"), HasSubstr("may put them anywhere"));
    EXPECT_THAT(refusalOf("[]"), HasSubstr("error"));
}

TEST(AboveTheGrid, ATitleLineBecomesTheTitle) {
    for (const std::string title : {"My maze", "Test", "Level 101", "迷宫", "Maze (5x4)", "[Easy one]"}) {
        const Reading reading = readLevelText(title + "\n" + std::string(savedDigits), "f");
        ASSERT_TRUE(reading.board() != nullptr) << render(reading.diagnostics);
        EXPECT_EQ(reading.board()->header().title, title);
        EXPECT_EQ(reading.board()->grid().rows(), 4);
    }
    EXPECT_EQ(readLevelText("\"title: a, b\",,\nlight: 3,,\n" + savedWith(","), "f").takeBoard()->header(),
              (Header{.title = "a, b", .light = 3}));
}

TEST(AboveTheGrid, ADamagedFirstRowIsNoTitle) {
    EXPECT_THAT(refusalOf("#qz##\n#S.E#\n#####"), HasSubstr("f:1:2: error"));
    EXPECT_THAT(refusalOf("approximately 1,1,1,1,1\n" + savedWith(",")), HasSubstr("f:1:1: error"));
    EXPECT_EQ(rowsIn("SG..\n.##.\n...."), "SE../.##./....");
}

TEST(AboveTheGrid, ASizeMustFitOneWayOrTheOther) {
    for (const std::string size : {"4 5", "5 4", "4,5", "4x5"}) {
        EXPECT_EQ(rowsIn(size + "\n" + savedWith("")), savedRows);
        EXPECT_EQ(rowsIn(size + "\n" + savedWith(" ")), savedRows);
    }
    EXPECT_EQ(rowsIn("3 3\nS.#\n#.#\n#.E"), "S.#/#.#/#.E");
    EXPECT_EQ(rowsIn("2 2\n0 1\n0 0"), "S#/.E");
    EXPECT_EQ(rowsIn("0 1\n0 1\n0 0"), "S#/.#/.E");
    EXPECT_EQ(rowsIn("2\n01\n00"), "S#/.E");
    EXPECT_EQ(rowsIn("12\nSE\n12"), "12/SE/12");
    EXPECT_THAT(refusalOf("5 5\n" + savedWith(" ")), HasSubstr("f:1:1: error: this size does not fit"));
}

TEST(AboveTheGrid, CoordinatesAreAskedFor) {
    const ReadOptions places{.start = Cell{1, 1}, .exits = {Cell{2, 3}}};
    for (const std::string& text : {"4 5\n1 1\n3 2\n" + savedWith(" "), "4 5\n2 2 3 4\n" + savedWith(""),
                                    "4 5\n" + savedWith(" ") + "1 1\n2 3\n"}) {
        EXPECT_THAT(refusalOf(text), HasSubstr("pass both --start")) << text;
        EXPECT_EQ(rowsIn(text, places), savedRows) << text;
    }
    EXPECT_THAT(refusalOf("4 5\n1 1 1 1 1\n" + savedWith(" "), places), HasSubstr("does not fit"));
}

}  // namespace
}  // namespace clew::test
