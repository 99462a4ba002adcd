// Where the game does otherwise in a browser.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "import/reader.hpp"
#include "notation/level_text.hpp"
#include "platform/desktop/sdl.hpp"

namespace clew::test {
namespace {

class InAPage : public testing::Test, public Game {
protected:
    StandInPage& page = relaunchInPage();
};

TEST_F(InAPage, ShareCopiesALinkThatOpensTheLevel) {
    drop("hall.maze", "title: Hall\nS..E\n");
    press(SDLK_c, KMOD_LCTRL | KMOD_LSHIFT);
    const std::string link = clipboardText();
    EXPECT_THAT(link, testing::StartsWith(page.address() + "#level="));
    relaunch();
    paste(link);
    EXPECT_THAT(title(), testing::HasSubstr("Hall"));
}

TEST_F(InAPage, AnExportIsDownloadedAndItsPictureOpensAsExactlyThatLevel) {
    const std::string level = "title: Floes\nlight: 3\n\nS~a#\n.#AE\n";
    open("floes.maze", level, Purpose::Edit);
    for (const char* button : {"level-file", "export"}) {
        press(SDLK_e, KMOD_LCTRL);
        click(button);
    }
    EXPECT_EQ(page.downloads.at("floes.maze"), level);
    const Reading picture = readLevelText(page.downloads.at("floes.png"), "floes.png");
    ASSERT_NE(picture.board(), nullptr);
    EXPECT_EQ(writeLevel(picture.board()->level()), level);
    EXPECT_FALSE(picture.isOwnNotation());
}

TEST_F(InAPage, ALevelPastItsLimitsIsRefused) {
    drop("wide.maze", "S" + std::string(Page::largestSide, '.') + "E\n");
    EXPECT_EQ(title(), "This level is too large");
    press(SDLK_ESCAPE);
    drop("long.maze", std::string(Page::largestLevelFile + 1, '.'));
    EXPECT_EQ(title(), "This level is too large");
}

TEST_F(InAPage, TheTitleHasNoWayToQuit) {
    EXPECT_THROW(rectOf("quit"), std::runtime_error);
    press(SDLK_ESCAPE);
    EXPECT_FALSE(shell().hasQuit());
}

}  // namespace
}  // namespace clew::test
