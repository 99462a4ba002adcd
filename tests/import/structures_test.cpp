// Grids in programs, among other text, in box-drawing characters and in hex wall codes.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "import/read_as.hpp"
#include "import/text/numbering.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view hookRows = "#####/#S..#/#.#E#/#####";

/// The hook's rows, each between two pieces of text.
std::string eachRow(std::string_view before, std::string_view after) {
    std::string text;
    for (const std::string_view row : {"#####", "#S..#", "#.#E#", "#####"})
        text.append(before).append(row).append(after);
    return text;
}

std::string inProgram(const std::string& grid) {
    return "#include <stdio.h>\n// it's a maze: {\nint steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};\n"
           "int dx[] = {0, 1, 0, -1};\nint inks[3][3] = {{0, 0, 0}, {255, 0, 0}, {0, 0, 255}};\n"
           "char *names[] = {\"north\", \"south\", \"east\"};\nint seen[3][3] = {{0, 0, 0}, {0, 0, 0}, {0, "
           "0, 0}};\n" +
           grid +
           "\nvoid go(int r, int c) {\n  if (seen[r][c] == '{') return;\n  puts(\"*****\");\n  puts(\"*   "
           "*\");\n"
           "  puts(\"*****\");\n  printf(\"=====\\n=   =\\n=====\\n\");\n}\n";
}

TEST(Programs, GiveTheirGridHoweverItIsWrittenOut) {
    for (const std::string& grid :
         {"char m[4][6] = {\n" + eachRow("\"", "\",\n") + "};",
          "m = [\n" + eachRow("  list('", "'),  # a row\n") + "]",
          "char[][] m = {\n" + eachRow("\"", "\".toCharArray(),\n") + "};",
          "m = " + eachRow("\"", "\\n\"\n") + ";", "m = \"" + eachRow("", "\\n") + "\";",
          "m = \"\"\"\\\n" + eachRow("    ", "\n") + "    \"\"\"", "const m = `\n" + eachRow("", "\n") + "`;",
          "var m = @\"" + eachRow("", "\n          ") + "\";", "auto m = R\"(\n" + eachRow("", "\n") + ")\";",
          eachRow("m += L\"", "\";\n"), eachRow("m.push_back(\"", "\");\n"),
          std::string("m[0] = new int[]{1,1,1,1,1};\nm[1] = new int[]{1,0,0,0,1};\n"
                      "m[2] = new int[]{1,0,1,2,1};\nm[3] = new int[]{1,1,1,1,1};"),
          eachRow("blueprint.append(\"", "\")\n")}) {
        EXPECT_EQ(rowsIn(inProgram(grid), {.start = Cell{1, 1}}), hookRows) << grid;
    }
}

TEST(Programs, WithoutAGridAreToldToRunWhateverTheOptions) {
    for (const ReadOptions& options :
         {ReadOptions(), ReadOptions{.start = Cell{1, 1}, .exits = {Cell{1, 2}}, .walls = {"*"}}})
        EXPECT_THAT(refusalOf(inProgram("for (i = 0; i < 3; i++) seen[0][i] = 1;"), options),
                    HasSubstr("run it"));
}

TEST(Programs, GetNoStartOrExitAssumed) {
    const std::string table = "{{1,1,1,1,1}, {1,0,0,0,1}, {1,0,1,0,1}, {1,1,1,1,1}}";
    for (const std::string& alone :
         {table, "int m[4][5] = " + table + ";", "class A { int[][] m = new int[][]" + table + "; }",
          "// clew: classic, order DRUL\nm = " + table + "\nsolve(m, 1, 1)"})
        EXPECT_EQ(rowsIn(alone), hookRows) << alone;
    for (const char* more :
         {"start = (1, 1)", "go(m)", "bool done() { return r == 2; }", "#define START_ROW 2"}) {
        EXPECT_THAT(refusalOf("m = " + table + "\n" + more), HasSubstr("a program may put them anywhere"))
            << more;
        EXPECT_EQ(readLevelText("m = " + table + "\n" + more, "f").origin, Reading::Origin::Program) << more;
    }
}

TEST(Programs, KeepARowOfSpaces) {
    EXPECT_EQ(rowsIn("m = {{' ', ' ', ' '}, {'S', '#', 'E'}, {' ', ' ', ' '}};"), ".../S#E/...");
    EXPECT_EQ(rowsIn("m = [\"   \", \"S#E\", \"   \"]"), ".../S#E/...");
}

TEST(Programs, ThatDeclareMoreThanTheyWriteMustBeWalledAllRound) {
    const std::string open = " = {{2,0,1,0}, {1,0,1,0}, {1,0,0,3}};";
    for (const char* declared : {"int m[4][4]", "int m[3][9]", "#define N 4\nint m[N][N]"}) {
        EXPECT_THAT(refusalOf(declared + open), HasSubstr("declared larger")) << declared;
        EXPECT_EQ(rowsIn(declared + open, {.asWritten = true}), "S.#./#.#./#..E") << declared;
    }
    EXPECT_EQ(rowsIn("int m[3][4]" + open), "S.#./#.#./#..E");
    EXPECT_EQ(rowsIn("int m[50][50] = {{1,1,1,1,1}, {1,0,0,0,1}, {1,0,1,0,1}, {1,1,1,1,1}};"), hookRows);
}

TEST(Programs, AreNeverReadInPart) {
    EXPECT_THAT(refusalOf(eachRow("m.add(\"", "\");\n") + "n++; m.add(\"#####\");"),
                HasSubstr("adds more rows"));
    EXPECT_THAT(refusalOf("import os\nm: list[str] = [\n" + eachRow("'", "',\n") + "]\nm.append(wall)"),
                HasSubstr("adds more rows"));
    EXPECT_THAT(refusalOf("m = [top, [1,2,0,3,1], [1,0,0,0,1], [1,1,1,1,1]]"),
                HasSubstr("no row stands before"));
    EXPECT_THAT(refusalOf("m = [top, [1,2,0,3,1], [1,0,0,0,1], [1,0,1,0,1], top]"),
                HasSubstr("expected a row"));
    EXPECT_THAT(refusalOf("m = [[1,2,0,3,1], [1,0,0,0,1], [1,1,1,1,1]"), HasSubstr("never closed"));
    for (const char* slip : {"[1] * 5,", "row,", "; row"})
        EXPECT_THAT(
            refusalOf(std::string("m = [[1,1,1,1,1], [1,2,0,3,1], [1,1,1,1,1],\n") + slip + "\n[1,1,1,1,1]]"),
            HasSubstr("expected a row"))
            << slip;
}

TEST(Programs, ThatMayChangeAWallAreToldToRunUnlessTakenAsWritten) {
    const ReadOptions places{.start = Cell{1, 1}, .exits = {Cell{2, 3}}};
    const std::string digits = "int m[4][5] = {{1,1,1,1,1}, {1,0,0,0,1}, {1,0,1,0,1}, {1,1,1,1,1}};\n";
    const std::string strings = "char m[4][6] = {\n" + eachRow("\"", "\",\n") + "};\n";
    for (const std::string& text :
         {digits + "m[2][2] = 0;", digits + "m[1][2]=1;", strings + "m[2][2] = '.';", digits + "m[r][c] = 1;",
          digits + "const int WALL = 1; m[r][at[c]] = WALL;", digits + "m[r][c] = given;",
          digits + "m[r, c] = 1", digits + "PATH, WALL = 0, 1\nm[r][c] = WALL",
          digits + "m[r][c] = rand() % 2;", digits + "m[0][1] = 2;", digits + "m[r][c] =\n 1;",
          digits + "m[r][c] = 1 - m[r][c];"}) {
        EXPECT_THAT(refusalOf(inProgram(text), places), HasSubstr("may change its walls")) << text;
        EXPECT_EQ(rowsIn(inProgram(text), {.start = Cell{1, 1}, .exits = {Cell{2, 3}}, .asWritten = true}),
                  hookRows)
            << text;
    }
    for (const char* more :
         {"seen[1][2] = 1;", "m[1][2] = 0;", "m[2][3] = 2;", "m[9][9] = 0;", "m[r][c] = 3;",
          "int TRIED = 3, SEEN = 2; m[r][c] = TRIED;", "m[r][c] = step + 1;", "if (m[2][2] == 1) go(1, 1);"})
        EXPECT_EQ(rowsIn(inProgram(digits + more), places), hookRows) << more;
}

TEST(PrintedCells, MayBeOfAnyWidth) {
    for (const char* cell : {"{:>2}", "{:>3}", "{:<3}", "{:^3}", "{:>4}", "{:<5}"}) {
        std::string text;
        for (const char symbol : eachRow("", "\n"))
            text += symbol == '\n' ? "\n" : fmt::format(fmt::runtime(cell), symbol);
        EXPECT_EQ(rowsIn(text), hookRows) << text;
        std::ranges::replace(text, '.', ' ');
        EXPECT_EQ(rowsIn(text), hookRows) << text;
    }
    EXPECT_EQ(rowsIn("S  #\n   E\n#  #\n"), "S..#/...E/#..#");
}

TEST(OtherText, NumbersOfRowsAndColumnsAreNoTiles) {
    for (const char* text : {
             "  01234\n0 #####\n1 #S  #\n2 # #E#\n3 # ###\n4 #####\n",
             "   1 2 3 4 5\n1: # # # # #\n2: # S . . #\n3: # . # E #\n4: # . # # #\n5: # # # # #\n",
             ("  | 0 1 2 3 4\n--+----------\n"
              "0 | 1 1 1 1 1\n1 | 1 0 0 0 1\n2 | 1 0 1 2 1\n3 | 1 0 1 1 1\n4 | 1 1 1 1 1\n"),
             ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,0,1,2,1\n3,1,0,1,1,1\n4,1,1,1,1,1\n",
             "The maze is\nRow 0: #####\nRow 1: #S..#\nRow 2: #.#E#\nRow 3: #.###\nRow 4: #####\nGood luck\n",
         }) {
        EXPECT_EQ(rowsIn(text), "#####/#S..#/#.#E#/#.###/#####") << text;
        EXPECT_EQ(readLevelText(text, "f").extraText, ExtraText::Unread) << text;
    }
    EXPECT_EQ(rowsIn("0 +-+-+\n1 |S  |\n2 +-+ +\n3 |E  |\n4 +-+-+\n"), "#####/#S..#/###.#/#E..#/#####");
    // The start, the exit and the wall of this first column count up too.
    EXPECT_EQ(rowsIn("1 1 1\n2 0 1\n3 0 1\n1 1 1\n"), "###/S.#/E.#/###");
}

TEST(OtherText, ListsKeepTheirNumbers) {
    for (std::vector<std::string_view> lines :
         {std::vector<std::string_view>{"0: (1, 1)", "1: (1, 2)", "2: (1, 3)"},
          {"0 1", "1 1", "2 1", "3 1", "4 1"},
          {"1: walk down", "2: turn left", "3: stop"}})
        EXPECT_FALSE(dropNumbering(lines)) << lines[0];
}

TEST(OtherText, NumbersOfRowsMayBeLinedUpAnyWay) {
    const std::string plain = "#####\n#S  #\n" + repeated("# # #\n", 8) + "    E\n#####\n";
    for (const char* label : {"{:2} ", "{:<3}", "{}: ", "{:02}|", "{}\t"}) {
        std::string text;
        int number = 0;
        for (std::string_view rest = plain; !rest.empty();)
            text.append(fmt::format(fmt::runtime(label), number++)).append(takeLine(rest)) += '\n';
        EXPECT_EQ(rowsIn(text), rowsIn(plain)) << text;
    }
}

TEST(OtherText, AroundAGridIsIgnored) {
    const std::string grid = eachRow("", "\n");
    for (const std::string& text :
         {"==========\nMy maze\n==========\n" + grid + "----------\nIt takes 3 moves.\n",
          "############\n# Week ten #\n############\n" + grid + "\nPath: (1,1), (1,2), (1,3)\n",
          repeated("Some words about it.\n", 40) + grid + repeated("And more of them.\n", 40),
          "```sh\nmake run\n```\nThe maze:\n```\n" + grid + "```\n", "2 3\n" + grid}) {
        EXPECT_EQ(rowsIn(text), hookRows) << text;
    }
    const Reading reading = readLevelText("Hello there\norder: ULDR\n" + grid + "Good luck\n", "f");
    EXPECT_EQ(spell(reading.board()->header().strategy.order), "ULDR");
    EXPECT_EQ(reading.extraText, ExtraText::Unread);
}

TEST(OtherText, InAHeaderIsNeverCode) {
    EXPECT_EQ(rowsIn("title: Sad :(\nnote: m = [[1,1,1],[1,0,1],[1,1,1]]\n\n" + eachRow("", "\n")), hookRows);
    EXPECT_EQ(rowsIn("maze: list[str] = [\n" + eachRow("'", "',\n") + "]"), hookRows);
}

TEST(OtherText, ThatPlacesAMarkStopsItBeingAssumed) {
    EXPECT_THAT(refusalOf("11111\n10001\n10101\n11111\nStart at row 2, column 1.\n"),
                HasSubstr("may be coordinates"));
}

TEST(OtherText, LinesOfNumbersAreNoRows) {
    const ReadOptions places{.start = Cell{0, 0}, .exits = {Cell{1, 2}}};
    for (const char* text : {"3 4\n0 0 1 1\n1 0 0 1\n1 1 1 1\n0 0 1 2\n", "3 4 9\n..XX\nX..X\nXXXX\n0 0 0\n",
                             "----\n..##\n#..#\n####\n----\n"})
        EXPECT_EQ(rowsIn(text, places), "S.##/#.E#/####") << text;
    EXPECT_THAT(refusalOf("Start: (2, 1)\n11111\n10001\n10101\n11111\n"), HasSubstr("may be coordinates"));
}

TEST(SeveralMazes, AreCountedAndPicked) {
    const std::string first = "#####\n#S.E#\n#####\n";
    const std::string second = eachRow("", "\n");
    const std::array texts{"Before\n" + first + "After\n" + second, first + "\n" + second,
                           "2\n3 5\n" + first + "4 5\n" + second + "0 0\n",
                           "a = '''\n" + first + "'''\nb = '''\n" + second + "'''"};
    for (const std::string& text : texts) {
        EXPECT_THAT(refusalOf(text), HasSubstr("--maze, from 1 to 2")) << text;
        EXPECT_THAT(refusalOf(text, {.walls = {"#"}}), HasSubstr("holds 2 mazes")) << text;
        EXPECT_EQ(rowsIn(text, {.maze = 1}), "#####/#S.E#/#####") << text;
        EXPECT_EQ(rowsIn(text, {.maze = 2}), hookRows) << text;
    }
}

TEST(OtherBytes, DoHarmOnlyInTheGridOrTheHeader) {
    const std::string gbk = "\xb5\xd8\xcd\xbc\x95\x5c";
    EXPECT_EQ(
        rowsIn("// " + gbk + "\nchar m[][6] = {\n" + eachRow("\"", "\", // " + gbk + "\n") + "};\n\xe4"),
        hookRows);
    EXPECT_EQ(rowsIn(gbk + "\n" + eachRow("", "\n")), hookRows);
    EXPECT_FALSE(readLevelText("; " + gbk + "\nS.E", "f").isOwnNotation());
    EXPECT_THAT(refusalOf("#####\n#S\xdb"
                          "E#\n#####"),
                HasSubstr("f:2:3: error: the text is not UTF-8"));
}

TEST(BoxDrawing, IsWallATileEach) {
    EXPECT_EQ(rowsIn("╔═══╗\n║S  ║\n║ ╷E║\n╚═┷═╝"), hookRows);
}

TEST(WallOption, TakesADrawingsLinesAsTiles) {
    EXPECT_EQ(rowsIn("+---+\n|S  |\n| |E|\n+---+", {.walls = {"+", "-", "|"}}), hookRows);
}

TEST(WallCodes, AreDrawnWithTheirStartAndExit) {
    EXPECT_EQ(rowsIn("93\nee\n\n(0, 1)\n1,0  # exit\nNE\n"), "#####/#..E#/#.#.#/#S#.#/#####");
    EXPECT_EQ(rowsIn("D3\nFE\n"), "#####/#S..#/###.#/###E#/#####");
    EXPECT_THAT(refusalOf("9B\nEE\n\n0,1\n1,0\n"), HasSubstr("disagree about 1 wall"));
    EXPECT_THAT(refusalOf("93\nEE\n\n0,2\n1,0\n"), HasSubstr("0,2 is outside"));
}

TEST(OtherKinds, AreNamedInOneMessage) {
    for (const auto& [text, kind] :
         {std::pair{R"({"start": {"x": 1, "y": 1}, "grid": [[1,1,1], [1,0,0], [1,1,1]]})", "a JSON object"},
          {R"({"rooms": 3})", "a JSON object"},
          {R"({"grid": [[1,1,1,1], [1,0,0,1], [1,0,0,1], [1,1,1,1]], "start": {"x": 2,
               "y": 1}})",
           "a JSON object"},
          {R"({"tilewidth": 16, "layers": [{"data": [1,1,1,1]}]})", "a Tiled map"},
          {"<?xml version=\"1.0\"?>\n<map tilewidth=\"8\">\n1,1,1\n1,0,1\n</map>", "a Tiled map"},
          {R"([{"top": true, "right": false, "bottom": true, "left": true}])", "each cell's walls"},
          {"cell,E,W,N,S\n\"(1, 1)\",1,0,0,1\n", "each cell's walls"}}) {
        const Reading reading = readLevelText(text, "f");
        ASSERT_EQ(reading.diagnostics.size(), 1U) << text;
        EXPECT_THAT(reading.diagnostics[0].message, HasSubstr(kind));
    }
}

}  // namespace
}  // namespace clew::test
