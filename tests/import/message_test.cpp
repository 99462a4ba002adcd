#include <gmock/gmock.h>

#include "base/text.hpp"
#include "import/read_as.hpp"

namespace clew::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Messages, GiveThePlaceTheCauseAndWhatToDo) {
    EXPECT_EQ(messagesFor("light: 0\r\n\r\n#S.E"),
              "f:1:8: error: 'light' cannot be '0'\n"
              "    1 | light: 0\n"
              "      |        ^\n"
              "  help: write a whole number from 1 to 100, or delete the line\n");
}

TEST(Messages, CountColumnsInCharacters) {
    EXPECT_THAT(messagesFor("██████\n█S迷?E█"),
                HasSubstr("f:2:4: error: unknown symbol '?' in a grid whose wall is '█'\n"
                          "    2 | █S迷?E█\n"
                          "      |     ^\n"));
}

TEST(Messages, PointAtTheCellInEveryLayout) {
    EXPECT_THAT(messagesFor("#, S, \"?\", E"), HasSubstr("f:1:8:"));
    EXPECT_THAT(messagesFor(" # S . ? E"), HasSubstr("f:1:8:"));
    EXPECT_THAT(messagesFor("m = [[1, 0],\n     [1, 7]]"), HasSubstr("f:2:10:"));
}

TEST(Messages, ShowOnlyAnExcerptOfALongLine) {
    const Reading reading = readLevelText("#S" + repeated(".", 500) + "?" + repeated(".", 500) + "E", "f");
    const Place& place = reading.diagnostics.at(0).place;
    EXPECT_EQ(place.column, 503U);
    EXPECT_LT(place.excerpt.size(), 80U);
    EXPECT_EQ(place.excerpt.at(place.caret), '?');
}

TEST(Messages, ComeAllAtOnceUpToACap) {
    EXPECT_THAT(refusalOf("order: UU\npeek: maybe\n#S.E#\n#.?.#\n###\n#####"),
                AllOf(HasSubstr("f:1:8:"), HasSubstr("f:2:7:"), HasSubstr("f:4:3:"), HasSubstr("f:5:4:")));
    EXPECT_THAT(refusalOf("#SS1E"), AllOf(HasSubstr("f:1:3: error: the level has 2 starts"),
                                          HasSubstr("f:1:4: error: portal '1' is unpaired")));
    const Reading many = readLevelText(repeated("##\n", 50) + repeated("#.#\n", 60), "f");
    EXPECT_EQ(many.diagnostics.size(), 21U);
    EXPECT_EQ(many.diagnostics.back().message, "30 more problems not shown");
    EXPECT_THAT(refusalOf(repeated("x: y\n", 50) + "#?"), HasSubstr("error"));
}

TEST(Messages, CallALineOfTextWhatItIs) {
    EXPECT_THAT(refusalOf("Pack my box with five dozen jugs.\n"), HasSubstr("f:1:1: error: this is no row"));
}

TEST(Messages, SuggestTheNearField) {
    EXPECT_THAT(messagesFor("Ligth: 3\n#S.E"), AllOf(HasSubstr("warning: unknown header field 'Ligth'"),
                                                     HasSubstr("did you mean 'light'?")));
    EXPECT_THAT(messagesFor("light: 3\nLIGHT: 4\n#S.E"), HasSubstr("f:2:1: warning: 'light' is given again"));
}

TEST(Printable, DisarmsWhatATerminalWouldObey) {
    EXPECT_EQ(printable("a\x1b[2J\n\x7f\xc2\x9b"), "a\\x1b[2J\\x0a\\x7f\\x9b");
    EXPECT_EQ(printable("迷宫 é\xff\xe8\xbf"), "迷宫 é\ufffd\ufffd");
    EXPECT_THAT(render(readLevelText("#S\x1b.E", "a\x07").diagnostics),
                AllOf(HasSubstr("a\\x07:1:3:"), testing::Not(HasSubstr("\x1b"))));
}

TEST(Limits, AreNamed) {
    const auto namesLimit = HasSubstr("10001 tiles a side");
    EXPECT_TRUE(readLevelText("#SE" + repeated(".", maxSide - 3), "f").takeBoard());
    EXPECT_TRUE(readLevelText("S\nE\n" + repeated("#\n\n.\n\n", maxSide / 2 - 1) + "#", "f").takeBoard());
    EXPECT_THAT(refusalOf("#SE" + repeated(".", maxSide - 2)), namesLimit);
    EXPECT_THAT(refusalOf("S\nE\n" + repeated(".\n", maxSide - 1)), namesLimit);
    EXPECT_THAT(refusalOf(repeated("0,", 200'000)), namesLimit);
    EXPECT_THAT(refusalOf(repeated("01\n", 200'000)), namesLimit);
    EXPECT_THAT(refusalOf("[" + repeated("[0,1],", 200'000) + "]"), namesLimit);
    EXPECT_THAT(refusalOf("#S  E" + repeated("\n", maxSide) + "#"), namesLimit);
    EXPECT_THAT(refusalOf("1000000000 99999999999999999999999\n#S.E"), namesLimit);
    EXPECT_THAT(refusalOf("#SEa" + repeated(".", maxSideWithKeys)), HasSubstr("2049 tiles a side"));
}

TEST(Limits, HoldForTheHeadersText) {
    for (const std::string field : {"title", "author", "note"}) {
        EXPECT_EQ(messagesFor(field + ": " + repeated("é", 2000) + "\n#S.E"), "");
        EXPECT_THAT(refusalOf(field + ": " + repeated("x", 4001) + "\n#S.E"),
                    HasSubstr("the " + field + " is 4001 bytes long, and the limit is 4000"));
    }
    EXPECT_THAT(refusalOf(repeated("My maze ", 600) + "\n#S.E#\n#####\n#####"), HasSubstr("the title is"));
    const std::string comments = repeated(";" + repeated("x", 100) + "\n", 1000);
    EXPECT_EQ(messagesFor(comments + "#S.E"), "");
    EXPECT_THAT(refusalOf(comments + ";x\n#S.E"), HasSubstr("f:1001:2: error: comments and unknown fields"));
    EXPECT_THAT(refusalOf(comments + "made: x\n#S.E"), HasSubstr("limit of 100000 bytes"));
}

TEST(Limits, LeaveALevelWithLongTextWholeForTheEditor) {
    const std::string note = repeated("x", 500'000);
    for (const bool assumeEndpoints : {true, false}) {
        const Reading reading =
            readLevelText("note: " + note + "\n#S.E", "f", {.assumeEndpoints = assumeEndpoints});
        EXPECT_EQ(reading.level()->header.note, note);
        EXPECT_TRUE(reading.isOwnNotation());
    }
}

TEST(NoLevel, IsRefused) {
    EXPECT_THAT(refusalOf(""), HasSubstr("the file is empty"));
    EXPECT_THAT(refusalOf(" \n\n"), HasSubstr("the file is empty"));
    EXPECT_THAT(refusalOf("title: x\n"), HasSubstr("no grid"));
    EXPECT_THAT(refusalOf(std::string("\x89PNG\r\n\x1a\n\0\0", 10)), HasSubstr("picture is damaged"));
    EXPECT_THAT(refusalOf(std::string("PK\3\4\0", 5)), HasSubstr("not a text file"));
    EXPECT_THAT(refusalOf("```\n#S.E\n```\n```\n#E.S\n```"), HasSubstr("keep one maze"));
}

}  // namespace
}  // namespace clew::test
