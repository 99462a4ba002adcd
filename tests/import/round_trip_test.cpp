#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/text.hpp"
#include "import/lossless_digits.hpp"
#include "import/read_as.hpp"
#include "notation/level_text.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

int anyBelow(int limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

std::string anyHeaderText() {
    const std::vector<std::string> pieces{"a", " ", ":",  ";",  ",", "\"",  "#",   "[",
                                          "=", "1", "\t", "迷", "é", "```", "\x1b"};
    std::string text;
    for (int left = anyBelow(6); left > 0; --left) text += *rc::gen::elementOf(pieces);
    return std::string(trim(text));
}

Header anyHeader() {
    Header header{anyHeaderText(), anyHeaderText(), anyHeaderText()};
    if (anyBelow(2) == 0) header.light = 1 + anyBelow(maxLight);
    header.strategy = {allOrders()[anyBelow(24)], anyBelow(2) == 0};
    for (int left = anyBelow(3); left > 0; --left) header.comments.push_back(anyHeaderText());
    if (anyBelow(2) == 0) header.unknownFields = {{"Made-by", anyHeaderText()}, {"难度", anyHeaderText()}};
    return anyBelow(3) == 0 ? Header{} : header;
}

/// Few kinds of tile make the grids that could pass for something else.
Grid anyGrid() {
    const auto tiles = *rc::gen::element<std::string>("#", ".", "#.", "1", "12", "123.", "#.AB", "abcdv",
                                                      "1SE", std::string(tileSymbols));
    Grid grid(1 + anyBelow(6), 1 + anyBelow(6));
    for (int row = 0; row < grid.rows(); ++row) {
        for (Tile& tile : grid.row(row)) tile = *tileOf(*rc::gen::elementOf(tiles));
    }
    return grid;
}

RC_GTEST_PROP(RoundTrip, AnyLevelReadsBackInTheEditor, ()) {
    const Level level{anyHeader(), anyGrid()};
    RC_LOG() << writeLevel(level);
    const Reading reading = readLevelText(writeLevel(level), "f", {.assumeEndpoints = false});
    RC_ASSERT(reading.level() != nullptr);
    RC_ASSERT(*reading.level() == level);
    RC_ASSERT(reading.isOwnNotation());
}

RC_GTEST_PROP(RoundTrip, APlayableLevelReadsBackAnywhere, ()) {
    const Level level{anyHeader(), randomLevel().grid};
    RC_LOG() << writeLevel(level);
    RC_ASSERT(readLevelText(writeLevel(level), "f").takeBoard().value().level() == level);
}

RC_GTEST_PROP(RoundTrip, AnyGridSurvivesTheClipboard, ()) {
    const Grid grid = anyGrid();
    RC_ASSERT(readGrid(writeGrid(grid)) == grid);
}

RC_GTEST_PROP(RoundTrip, ASpreadsheetsCopyIsTheSameLevel, ()) {
    const Grid grid = randomLevel().grid;
    const char separator = *rc::gen::element(',', ';', '\t', ' ');
    std::string text;
    for (const char symbol : writeGrid(grid))
        text += symbol == '\n' ? std::string("\r\n") : std::string{symbol, separator};
    RC_LOG() << text;
    RC_ASSERT(readLevelText(text, "f").takeBoard().value().grid() == grid);
}

RC_GTEST_PROP(RoundTrip, DigitsReadBackAsTheSameLevel, ()) {
    const Grid inner = randomLevel(Tiles::Plain).grid;
    Grid grid(inner.rows() + 2, inner.cols() + 2, Tile::Wall);
    for (int row = 0; row < inner.rows(); ++row) {
        std::ranges::replace_copy(inner.row(row), grid.row(row + 1).begin() + 1, Tile::Start, Tile::Floor);
    }
    grid.set({1, 1}, Tile::Start);
    grid.set({2, 2}, Tile::Exit);
    const std::string digits = writeDigits(Board::make({{}, grid}).value()).value();
    RC_ASSERT(readLevelText(digits, "f").takeBoard().value().grid() == grid);
}

TEST(Clipboard, TakesOtherDialectsToo) {
    EXPECT_EQ(readGrid("#.#\r\n..a"), gridOf({"#.#", "..a"}));
    EXPECT_EQ(readGrid("1 0\n0 2"), gridOf({"#.", ".E"}));
    EXPECT_EQ(readGrid("Hello, world!"), std::nullopt);
    EXPECT_EQ(readGrid(""), std::nullopt);
}

TEST(Writing, KeepsHeaderTextOnItsLine) {
    EXPECT_EQ(writeLevel({{.title = " a\nlight: 1 ", .light = 4}, gridOf({"S.E"})}),
              "title: a light: 1\nlight: 4\n\nS.E\n");
}

TEST(Digits, SayWhatWouldBeLost) {
    using testing::ElementsAre;
    using testing::HasSubstr;
    EXPECT_EQ(writeDigits(boardOf({"####", "#SE#", "####"})).value(), "1 1 1 1\n1 0 2 1\n1 1 1 1\n");
    EXPECT_EQ(writeDigits(boardOf({"###", "S.E", "###"})).value(), "1 1 1\n0 0 0\n1 1 1\n");
    EXPECT_THAT(writeDigits(boardOf({"####", "#ES#", "####"})).error(), ElementsAre("its start at (1, 2)"));
    EXPECT_THAT(writeDigits(boardOf({"S#.#.", ".###.", "....E"})).error(),
                ElementsAre("which digit is its wall"));
    EXPECT_THAT(writeDigits(boardOf({"S~E"}, {.light = 2, .strategy = stackProgram})).error(),
                ElementsAre(HasSubstr("ice"), HasSubstr("light"), HasSubstr("order")));
}

}  // namespace
}  // namespace clew::test
