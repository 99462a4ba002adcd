#include "notation/pack_text.hpp"

#include <gmock/gmock.h>

#include "import/reader.hpp"
#include "import/text/sample.hpp"
#include "notation/level_text.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view harbour =
    "[pack]\ntitle: Harbour\n\n[level]\nS.E\n\n[chapter]\ntitle: Quay\n\n[level]\ntitle: "
    "Two\n\nS..E\n\n[level]\n#S?#\n#.E#\n";

std::string levelOf(std::string_view text, std::size_t maze) {
    const Reading reading = readLevelText(text, "p", {.maze = maze});
    return reading.board() != nullptr ? writeLevel(reading.board()->level()) : render(reading.diagnostics);
}

TEST(PackText, IsWrittenAsItIsRead) {
    const std::string once = writePackText(readPackText(harbour, looksLikeGrid));
    EXPECT_EQ(levelOf(once, 2), "title: Two\n\nS..E\n");
    EXPECT_EQ(readPackText(once, looksLikeGrid).parts.at(1).notes.title, "Quay");
}

TEST(PackText, ALevelMustBePickedAndItsMessagesGiveThePacksLines) {
    EXPECT_THAT(render(readLevelText(harbour, "p").diagnostics), HasSubstr("--maze, from 1 to 3"));
    EXPECT_THAT(levelOf(harbour, 4), HasSubstr("holds only 3 levels"));
    EXPECT_THAT(levelOf(harbour, 3), HasSubstr("p:16:3: error"));
    EXPECT_THAT(levelOf("S.E\n", 2), HasSubstr("holds only 1 maze"));
    EXPECT_EQ(levelOf("S.E\n", 1), "S.E\n");
}

TEST(PackText, SurvivesMailAndHands) {
    EXPECT_EQ(
        levelOf("Hello!\r\n\r\n```\r\n [Pack] \r\n[Level 1]\r\nS.E\r\n[LEVEL: b]\r\nS..E\r\n```\r\n", 2),
        "S..E\n");
    EXPECT_EQ(levelOf("\xef\xbb\xbf[pack]\n\n####\n#SE#\n[level]\nS.E", 1), "####\n#SE#\n");
}

TEST(PackText, ASignatureAfterItDoesNoHarm) {
    EXPECT_EQ(levelOf("[pack] v2\n[level] Ropes\n####\n#SE#\n####\n\n-- \nEnjoy your day!\n", 1),
              "####\n#SE#\n####\n");
}

TEST(Reading, TellsProseFromABrokenLevel) {
    for (const std::string_view prose :
         {"", "To do:\n- add a level\n- ask Sam\n", "Notes\n=====\n\n1. fog\n2. ice\n",
          "Заметки об уровнях\nещё одна строка\n", "これはメモです\nこれもメモです\n"})
        EXPECT_TRUE(readLevelText(prose, "n").lacksGrid()) << prose;
    for (const std::string_view level : {"S.E", "#####\n#S.#\n", "1,1,1\n1,7\n", "+--+--+\n|S  ?|\n"})
        EXPECT_FALSE(readLevelText(level, "n").lacksGrid()) << level;
}

}  // namespace
}  // namespace clew::test
