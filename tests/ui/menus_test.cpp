#include <set>

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

class Menus : public testing::Test, public Game {
protected:
    /// From the title screen.
    void goTo(std::string_view screen) {
        if (screen == "open" || screen == "editor" || screen == "my-levels") click("workshop");
        click(screen);
    }
};

TEST_F(Menus, ReachAnyChapterByKeyboard) {
    for (const SDL_Keycode key : {SDLK_DOWN, SDLK_RETURN, SDLK_LEFT, SDLK_DOWN, SDLK_RIGHT, SDLK_RETURN})
        press(key);
    EXPECT_EQ(title(), "First Frost");
}

TEST_F(Menus, OpenAnyFolderAsAPackOfPages) {
    for (int level = 1; level <= 30; ++level) {
        folder().write("pack/" + std::to_string(level) + ".txt", level == 14 ? "###\n#?#\n" : "S.E\n");
    }
    drop(folder() / "pack");
    press(SDLK_PAGEDOWN);
    click("level-1");
    EXPECT_EQ(title(), "13");
    play("RR");
    click("next");
    EXPECT_EQ(title(), "This level cannot be played");
}

TEST_F(Menus, PlayTheMazeThatWasChosen) {
    click("new-maze");
    click("more");
    for (int step = 0; step < 5; ++step) click("style");
    click("keys");
    click("seed");
    press(SDLK_a, KMOD_LCTRL);
    type("42");
    click("start");
    const Recipe recipe = screen<PlayScreen>().session().source().recipe.value();
    EXPECT_EQ(recipe, (Recipe{.style = MazeStyle::Kruskal,
                              .seed = 42,
                              .loopPercent = 20,
                              .keys = 1,
                              .difficulty = Difficulty::Easy}));
    EXPECT_EQ(screen<PlayScreen>().play().board().keys(), 1);

    play("N");
    relaunch();
    click("new-maze");
    click("start");
    EXPECT_EQ(screen<PlayScreen>().play().run().moves(), "N");
}

TEST_F(Menus, RebindKeysAndSwapOnesThatClash) {
    click("settings");
    click("right");
    press(SDLK_h);
    relaunch();
    press(SDLK_RETURN);
    for (const SDL_Keycode key : {SDLK_h, SDLK_d, SDLK_d}) press(key);
    EXPECT_EQ(screen<PlayScreen>().play().run().moves(), "RH");
}

TEST_F(Menus, AStoredKeyIsNotLostToAnotherCommandsDefault) {
    folder().write("data/settings.json", R"({"version": 1, "keys": {"wind_back": "Z"}})");
    relaunch();
    for (const SDL_Keycode key : {SDLK_RETURN, SDLK_d, SDLK_d, SDLK_z}) press(key);
    EXPECT_EQ(screen<PlayScreen>().play().run().moves(), "R");
}

TEST_F(Menus, ChangeTheThemeAtOnceAndKeepIt) {
    const std::uint32_t dark = pixels().front();
    click("settings");
    press(SDLK_RIGHT);
    press(SDLK_ESCAPE);
    const std::uint32_t light = pixels().front();
    EXPECT_NE(light, dark);
    relaunch();
    EXPECT_EQ(pixels().front(), light);
}

TEST_F(Menus, ReducedMotionShowsEachStepAtOnce) {
    click("settings");
    click("reduced-motion");
    click("close");
    click("play");
    play("RH");
    EXPECT_FALSE(screen<PlayScreen>().play().isAnimating());
}

TEST_F(Menus, AChoiceOfMotionIsKeptUntilItAgreesWithTheSystemAgain) {
    context().saves.keep(Settings{.reducedMotion = false});
    relaunch();
    EXPECT_EQ(context().settings().reducedMotion, false);
    click("settings");
    click("reduced-motion");
    EXPECT_EQ(context().settings().reducedMotion, true);
    click("reduced-motion");
    EXPECT_EQ(context().settings().reducedMotion, std::nullopt);
}

TEST_F(Menus, ReportADamagedSave) {
    folder().write("data/settings.json", "{");
    relaunch();
    EXPECT_THAT(toasts(), testing::HasSubstr("settings.json.damaged-1"));
}

TEST_F(Menus, TheLabsChartChangesTheOrder) {
    click("workshop");
    click("lab");
    click("level-1");
    click("peek");
    EXPECT_TRUE(screen<LabScreen>().lab().strategy().peek);
    click("chart");
    click("order-ULDR");
    EXPECT_EQ(spell(screen<LabScreen>().lab().strategy().order), "ULDR");
    click("timeline");
    EXPECT_NEAR(screen<LabScreen>().lab().step(), screen<LabScreen>().lab().length() / 2.0, 1);
}

TEST_F(Menus, GiveEachWidgetAnIdOfItsOwn) {
    const auto expectDistinct = [&] {
        std::set<std::string> ids{""};
        for (const Widget& widget : app().layOut().widgets())
            EXPECT_TRUE(ids.insert(widget.id).second) << widget.id << " on " << title();
    };
    for (const char* screen :
         {"levels", "daily", "new-maze", "workshop", "open", "editor", "help", "settings"}) {
        goTo(screen);
        expectDistinct();
        press(SDLK_ESCAPE);
    }
    for (const SDL_Keycode key : {SDLK_UNKNOWN, SDLK_ESCAPE, SDLK_l, SDLK_RETURN, SDLK_o}) {
        key == SDLK_UNKNOWN ? click("play") : press(key);
        expectDistinct();
    }
}

TEST_F(Menus, KeepEveryWidgetInsideASmallWindowAtTheLargestScale) {
    context().saves.keep(Settings{.scale = interfaceScales.back()});
    const auto expectInside = [&] {
        const Ui& ui = app().layOut();
        const Rect bounds = ui.canvas().bounds().inset(-1);
        for (const Widget& widget : ui.widgets()) {
            EXPECT_TRUE(bounds.contains({widget.rect.x, widget.rect.y}) &&
                        bounds.contains({widget.rect.right(), widget.rect.bottom()}))
                << widget.id << " on " << title();
        }
    };
    for (const SDL_Point size : {SDL_Point{800, 600}, SDL_Point{1280, 720}}) {
        resize(size.x, size.y);
        for (const char* screen :
             {"levels", "daily", "new-maze", "workshop", "open", "editor", "my-levels", "help", "settings"}) {
            goTo(screen);
            expectInside();
            press(SDLK_ESCAPE);
        }
    }
}

TEST_F(Menus, ContinueOffersToMendAStoredLevelWithTooLongATitle) {
    const std::string tooLong(5000, 'x');
    context().saves.keep(Recent{.title = "Old", .text = "title: " + tooLong + "\nS.E\n"});
    relaunch();
    press(SDLK_RETURN);
    EXPECT_EQ(title(), "This level cannot be played");
    click("edit");
    EXPECT_EQ(title(), "Editor: " + tooLong);
}

}  // namespace
}  // namespace clew::test
