// Asking in the window how a file is read.

#include <SDL_image.h>
#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "notation/level_text.hpp"
#include "platform/desktop/sdl.hpp"
#include "support/boards.hpp"
#include "support/sketch.hpp"
#include "ui/screens/import/import_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view starMaze = "*******\n*p   q*\n*******\n";

class Importing : public testing::Test, public Game {
protected:
    std::string shown() { return writeGrid(screen<ImportScreen>().level().grid); }
    /// In the middle row of a grid of 7 by 3, whose tiles are as large as any get.
    void clickTile(int col) {
        const Point middle = rectOf("map").centre();
        click(Point{middle.x + std::min(112.0F, rectOf("map").width / 7) * static_cast<float>(col - 3),
                    middle.y});
    }
    void answer() {
        press(SDLK_RETURN);
        click("place-start");
        clickTile(1);
        clickTile(5);
    }
};

TEST_F(Importing, TheUserClicksTheWallTheStartAndTheExitAndPlays) {
    drop(folder().write("stars.txt", starMaze));
    answer();
    EXPECT_EQ(shown(), "#######\n#S...E#\n#######\n");
    EXPECT_GT(count(Ink::Solver), 0);
    click("proceed");
    play("RRRR");
    EXPECT_THAT(announced().at(0), HasSubstr("stars 3"));
}

TEST_F(Importing, APasteInTheLabStaysInTheLab) {
    open("own.maze", "S.E\n", Purpose::Watch);
    ASSERT_TRUE(setClipboardText("title: Plain\nS..E\n"));
    press(SDLK_v, KMOD_LCTRL);
    EXPECT_EQ(title(), "Solver lab: Plain");
    ASSERT_TRUE(setClipboardText(std::string(starMaze)));
    press(SDLK_v, KMOD_LCTRL);
    answer();
    click("proceed");
    EXPECT_EQ(title(), "Solver lab: Pasted level");
}

TEST_F(Importing, AnAssumedExitIsCorrectedAndTheLevelSaved) {
    open("digits.txt", "1111111\n1000001\n1111111\n");
    press(SDLK_i);
    click("place-exits");
    clickTile(3);
    click("save");
    press(SDLK_RETURN);
    EXPECT_EQ(contentsOf(dataFolder() / "levels/digits.maze"),
              "title: digits\n\n#######\n#S.E..#\n#######\n");
}

TEST_F(Importing, OneOfSeveralMazesIsPicked) {
    drop(folder().write("two.txt", "One\n####\n#SE#\n####\nTwo\n#####\n#S.E#\n#####\n"));
    press(SDLK_RIGHT);
    EXPECT_EQ(shown(), "#####\n#S.E#\n#####\n");
}

TEST_F(Importing, ReadItDifferentlyComesBackToWhatTheUserSaid) {
    drop(folder().write("stars.txt", starMaze));
    answer();
    click("proceed");
    press(SDLK_i);
    EXPECT_EQ(shown(), "#######\n#S...E#\n#######\n");
    EXPECT_EQ(title(), "How is this maze read?");
}

TEST_F(Importing, AProgramIsShownFirstAndMayBeTakenAsWritten) {
    drop(folder().write("walk.py", "m = [[1,1,1,1,1], [1,2,0,3,1], [1,1,1,1,1]]\nm[r][c] = 1\n"));
    click("as-written");
    EXPECT_EQ(shown(), "#####\n#S.E#\n#####\n");
    click("proceed");
    play("RR");
    EXPECT_THAT(announced().at(0), HasSubstr("stars 3"));
}

TEST_F(Importing, AScreenshotIsCroppedByDragging) {
    Sketch sketch(gridOf({"#####", "#...#", "###.#", "#...#", "#####"}), {3, 20, 100});
    for (int line = 0; line < 19; ++line)
        sketch.fill(3 + line % 3, 4 + 13 * line, 41 + line * 7 % 50, 5 + line % 4, {0, 0, 0});
    drop(folder().write("shot.bmp", sketch.asBmp()));
    EXPECT_EQ(shown(), "");
    const Rect map = rectOf("map");
    const Rect middle = map.middle(map.height / 4, map.height / 4);
    stroke({middle.x, middle.y}, {middle.right(), middle.bottom()});
    EXPECT_EQ(shown(), "#####\n#S..#\n###.#\n#..E#\n#####\n");
}

TEST_F(Importing, APngIsShownFirstAndThenPlayed) {
    Image image(7, 3, 0xff000000);
    std::fill_n(image.from({1, 1}).pixels, 5, 0xffffffff);
    drop(folder().write("row.png", encodePng(image).value()));
    click("proceed");
    EXPECT_EQ(writeGrid(screen<PlayScreen>().play().board().grid()), "#######\n#S...E#\n#######\n");
}

TEST_F(Importing, SoIsAJpeg) {
    const auto sketch = folder().write(
        "room.bmp", Sketch(gridOf({"#####", "#...#", "###.#", "#...#", "#####"}), {3, 20, 9}).asBmp());
    ASSERT_EQ(IMG_SaveJPG(Surface(SDL_LoadBMP(sketch.c_str())).get(), (folder() / "room.jpg").c_str(), 70),
              0);
    drop(folder() / "room.jpg");
    click("proceed");
    EXPECT_EQ(writeGrid(screen<PlayScreen>().play().board().grid()), "#####\n#S..#\n###.#\n#..E#\n#####\n");
}

}  // namespace
}  // namespace clew::test
