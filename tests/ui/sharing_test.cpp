// Links, progress files and fingers, as the desktop has them. tests/web drives the browser's side.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "ui/screens/build/build_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Sharing : public testing::Test, public Game {
protected:
    std::string moves() { return screen<PlayScreen>().play().run().moves(); }
};

TEST_F(Sharing, APastedLinkOpensItsLevelAndShareCopiesTheText) {
    paste("https://example.org/clew/#level=title:%20%E8%BF%B7%0A%0AS.E\n");
    EXPECT_EQ(title(), "迷");
    press(SDLK_c, KMOD_LCTRL | KMOD_LSHIFT);
    EXPECT_EQ(clipboardText(), "title: 迷\n\nS.E\n");
}

TEST_F(Sharing, ALinkOpensTheLabOrADailyThatHasCome) {
    paste("#lab=S.E");
    EXPECT_THAT(title(), HasSubstr("Solver lab"));
    paste("#daily=2027-02-01");
    EXPECT_EQ(title(), "1 February 2027");
    paste("#daily=2027-03-03");
    EXPECT_EQ(title(), "This link cannot be opened");
}

TEST_F(Sharing, AWatchedRunSetsNoRecord) {
    paste("#run=LRRR&level=title:Row%0A.S.E");
    wait(Duration(4'500));
    EXPECT_EQ(title(), "Finished Row");
    click("next");
    EXPECT_EQ(moves(), "");
    EXPECT_FALSE(screen<PlayScreen>().keeper().record().best);
    EXPECT_TRUE(screen<PlayScreen>().keeper().record().answerShown);
}

TEST_F(Sharing, ARunThatDoesNotFitItsLevelStopsWhereItFails) {
    paste("#run=RUR&level=S..E");
    wait(Duration(3'000));
    EXPECT_EQ(moves(), "R");
    EXPECT_EQ(wait(Duration(1'000)), 0);
}

TEST_F(Sharing, ProgressIsExportedAndImportedFromTheSettings) {
    const std::filesystem::path home = std::filesystem::current_path();
    std::filesystem::current_path(folder().path());
    open("row.maze", "S.E\n");
    const std::string id = screen<PlayScreen>().puzzle()->id;
    play("RR");
    relaunch();
    click("settings");
    click("export");
    click("choose");

    relaunch();
    std::filesystem::remove_all(dataFolder() / "records");
    click("settings");
    click("import");
    // The list has two folders, and then the progress file.
    for (const SDL_Keycode key : {SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN}) press(key);
    EXPECT_THAT(toasts(), HasSubstr("Imported 1 record"));
    EXPECT_EQ(context().saves.record(id).best.value_or(BestRun()).stars, 3);
    std::filesystem::current_path(home);
}

TEST_F(Sharing, ASwipeWalksToTheNextForkAndATapGoesToATile) {
    resize(360, 640);
    open("fork.maze", "S...E\n##.##\n##.##\n");
    const Point middle = rectOf("map").centre();
    stroke(middle, {middle.x + 40, middle.y + 5});
    EXPECT_EQ(moves(), "RR");
    stroke(middle, middle);
    EXPECT_EQ(moves(), "RRD");
}

TEST_F(Sharing, ATapBuildsAndADragDoesNot) {
    resize(360, 640);
    open("yard.maze", "walls: 1\n\nS....\n.#.#.\n..E#.\n");
    const Point middle = rectOf("map").centre();
    stroke({middle.x - 40, middle.y}, middle);
    EXPECT_TRUE(screen<BuildScreen>().session().walls().empty());
    stroke(middle, middle);
    EXPECT_THAT(screen<BuildScreen>().session().walls(), ElementsAre(Cell{1, 2}));
}

}  // namespace
}  // namespace clew::test
