// What fingers do on a phone. The monkey measures its layouts.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class OnAPhone : public testing::Test, public Game {
protected:
    OnAPhone() { resize(360, 640); }

    void tap(std::string_view id) { stroke(rectOf(id).centre(), rectOf(id).centre()); }
    std::string drawn() { return writeGrid(screen<EditorScreen>().bench().document().grid()); }
};

TEST_F(OnAPhone, ALevelIsDrawnNamedTestedSavedAndSharedEitherWayUp) {
    for (const auto& [width, height] : {std::pair(360, 640), {640, 320}}) {
        relaunchInPage();
        resize(width, height);
        shell().open<EditorScreen>(LevelSource{}, Level{.grid = readGrid("S..\n...\n..E\n").value()});
        tap("tools");
        tap("tile-a");
        tap("map");
        EXPECT_EQ(drawn(), "S..\n.a.\n..E\n");
        tap("details-tab");
        tap("title");
        type(std::to_string(width));
        tap("play-test");
        EXPECT_EQ(title(), std::to_string(width));
        tap("bar-menu");
        tap("save");
        tap("choose");
        EXPECT_THAT(contentsOf(dataFolder() / "levels" / (std::to_string(width) + ".maze")),
                    HasSubstr(".a."));
        tap("more");
        tap("share");
        EXPECT_THAT(clipboardText(), HasSubstr("#level="));
    }
}

TEST_F(OnAPhone, APinchInTheEditorDrawsNothing) {
    open("room.maze", "S..\n...\n..E\n", Purpose::Edit);
    const Point middle = rectOf("map").centre();
    dragWithTwoFingers(middle, {middle.x + 60, middle.y});
    EXPECT_EQ(drawn(), "S..\n...\n..E\n");
}

TEST_F(OnAPhone, TwoFingersMoveTheMapUntilTheBallMovesAndWhatIsOutOfViewIsPointedTo) {
    open("hall.maze", "S" + std::string(60, '.') + "b.B" + std::string(60, '.') + "E\n");
    EXPECT_GT(count(Ink::KeyB), 0) << "the key's pointer";
    const int ground = count(Ink::Floor);
    const auto before = pixels();
    dragWithTwoFingers({330, 400}, {20, 400});
    EXPECT_EQ(screen<PlayScreen>().play().run().moves(), "");
    EXPECT_TRUE(pixels() != before);
    EXPECT_NE(count(Ink::Floor), ground);
    play("RB");
    wait(Duration(1'000));
    EXPECT_EQ(count(Ink::Floor), ground);
}

TEST_F(OnAPhone, ASwipeOnTheLevelListTurnsItsPage) {
    for (int level = 1; level <= 5; ++level)
        folder().write("pack/" + std::to_string(level) + ".maze", "S.E\n");
    drop(folder() / "pack");
    const Rect card = rectOf("level-1");
    stroke({card.right() - 10, card.centre().y}, {card.x + 10, card.centre().y});
    EXPECT_THAT(linesOfText(), Contains("2 of 2"));
}

TEST_F(OnAPhone, ATallPageScrollsUnderAFingerWithoutChangingWhatItTouches) {
    resize(640, 320);
    tap("settings");
    const Settings before = context().settings();
    const Point volume = rectOf("volume").centre();
    EXPECT_GT(rectOf("close").y, 320);
    stroke(volume, {volume.x, volume.y - 300});
    EXPECT_LT(rectOf("close").bottom(), 320);
    EXPECT_EQ(context().settings(), before);

    // The keyboard brings what it reaches into view.
    press(SDLK_TAB);
    EXPECT_GE(rectOf("scale").y, 0);
}

TEST_F(OnAPhone, TheArrowsScrollAPageThatHasNoButtonBelow) {
    tap("help");
    const float top = rectOf("close").y;
    press(SDLK_DOWN);
    EXPECT_LT(rectOf("close").y, top);
}

TEST_F(OnAPhone, TheInterfaceScaleEnlargesItsMenus) {
    const float usual = app().scale();
    context().saves.keep(Settings{.scale = 150});
    EXPECT_FLOAT_EQ(app().scale(), 1.5F * usual);
}

TEST_F(OnAPhone, TheLabHasAButtonForAnAnswer) {
    open("row.maze", "S.E\n", Purpose::Watch);
    ASSERT_TRUE(setClipboardText("RR"));
    for (const char* id : {"options", "check", "paste"}) tap(id);
    EXPECT_TRUE(screen<LabScreen>().pastedAnswer().value().isRight());
}

}  // namespace
}  // namespace clew::test
