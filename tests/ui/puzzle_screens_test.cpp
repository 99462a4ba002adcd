// Building levels and the Minotaur, on screen.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "ui/screens/build/build_screen.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;

constexpr std::string_view yardLevel = "walls: 1\n\nS....\n.#.#.\n..E#.\n";

class Puzzles : public testing::Test, public Game {
protected:
    const BuildSession& session() { return screen<BuildScreen>().session(); }
};

TEST_F(Puzzles, ABuildIsMadeWithKeysWatchedSkippedAndFinished) {
    open("yard.maze", yardLevel);
    play("DDR");
    press(SDLK_SPACE);
    press(SDLK_RETURN);
    wait(Duration(300));
    EXPECT_TRUE(session().isRunning());
    EXPECT_THAT(session().stepsShown(), testing::AllOf(testing::Gt(0U), testing::Lt(8U)));
    press(SDLK_ESCAPE);
    EXPECT_EQ(title(), "Finished yard");
    EXPECT_THAT(announced(), ElementsAre("finished 2,1 solver 8 unbuilt 4 best 8 stars 3"));
    click("build-on");
    wait(Duration(100));
    EXPECT_EQ(wait(Duration(2'000)), 0) << "an idle screen draws nothing";
}

TEST_F(Puzzles, AWallThatShutsTheWayOutIsNamedAtOnce) {
    open("lane.maze", "walls: 1\n\nS.E\n.##\n");
    const auto saysSo = testing::Contains(testing::HasSubstr("leaves no way out"));
    play("R");
    press(SDLK_SPACE);
    EXPECT_THAT(linesOfText(), saysSo);
    press(SDLK_z);
    EXPECT_THAT(linesOfText(), testing::Not(saysSo));
}

TEST_F(Puzzles, AClickPlacesAWallThatIsStillThereAfterARelaunch) {
    open("yard.maze", yardLevel);
    const Point middle = rectOf("map").centre();
    click(middle);
    EXPECT_THAT(session().walls(), ElementsAre(Cell{1, 2}));
    relaunch();
    click("play");
    EXPECT_THAT(session().walls(), ElementsAre(Cell{1, 2}));
    click(middle, SDL_BUTTON_RIGHT);
    EXPECT_TRUE(session().walls().empty());
}

TEST_F(Puzzles, AKeyBoundToSpaceKeepsItAndWallsGetAnother) {
    folder().write("data/settings.json", R"({"version": 1, "keys": {"hint": "Space"}})");
    relaunch();
    open("yard.maze", yardLevel);
    play("D");
    press(SDLK_SPACE);
    EXPECT_NE(session().searchInView(), nullptr);
    EXPECT_EQ(context().keys().nameOf(Command::PlaceWall), "B");
    press(SDLK_b);
    EXPECT_THAT(session().walls(), ElementsAre(Cell{1, 0}));
}

TEST_F(Puzzles, TheLabShowsThePresentBuildAndLeavesTheRecordUnaided) {
    open("yard.maze", yardLevel);
    play("DDR");
    press(SDLK_SPACE);
    press(SDLK_l);
    EXPECT_EQ(screen<LabScreen>().lab().length(), 8U);
    press(SDLK_ESCAPE);
    EXPECT_FALSE(session().keeper().record().answerShown);
}

TEST_F(Puzzles, LiveReloadGoesFromOneKindToTheOther) {
    open("yard.maze", "S....\n.#.#.\n..E#.\n");
    folder().write("yard.maze", yardLevel);
    wait(Duration(600));
    EXPECT_EQ(session().best(), 8U);
    folder().write("yard.maze", "M#.S.E\n");
    wait(Duration(600));
    EXPECT_TRUE(screen<PlayScreen>().play().pursuer());
}

TEST_F(Puzzles, TheEditorMakesBothKindsAndPlayTestsThem) {
    open("yard.maze", "S....\n.#.#.\n..E#.\n", Purpose::Edit);
    click("walls");
    press(SDLK_t);
    EXPECT_EQ(session().best(), 8U);
    press(SDLK_ESCAPE);
    press(SDLK_z, KMOD_LCTRL);
    press(SDLK_m, KMOD_LSHIFT);
    for (const SDL_Keycode key : {SDLK_SPACE, SDLK_UP, SDLK_SPACE}) press(key);
    const Grid& grid = screen<EditorScreen>().bench().document().grid();
    EXPECT_EQ(std::ranges::count(grid.tiles(), Tile::Minotaur), 1);
    EXPECT_EQ(grid.at({0, 2}), Tile::Minotaur);
}

TEST_F(Puzzles, AnAuthorsOwnWallsFieldOpensInTheEditorAsAComment) {
    open("old.maze", "walls: stone\n\nS.E\n", Purpose::Edit);
    EXPECT_THAT(screen<EditorScreen>().bench().document().level().header.comments,
                ElementsAre(" walls: stone"));
}

TEST_F(Puzzles, ACaughtMoveIsFreeAndTheForecastIsRemembered) {
    open("hunt.maze", "M....S..E\n");
    const int plain = count(Ink::Player);
    press(SDLK_SPACE);
    EXPECT_GT(count(Ink::Player), plain);
    relaunch();
    EXPECT_TRUE(context().settings().foresee);
    click("play");
    play("LL");
    EXPECT_EQ(screen<PlayScreen>().play().run().moves(), "L");
    EXPECT_TRUE(screen<PlayScreen>().play().caughtMove());
}

TEST_F(Puzzles, TheNewMazeScreenMakesOneAndKeepsItsDifficulty) {
    click("new-maze");
    for (int step = 0; step < 2; ++step) {
        click("style");
        click("difficulty");
    }
    click("start");
    EXPECT_EQ(session().board().header().walls, 3);
    relaunch();
    EXPECT_EQ(context().saves.recipe()->difficulty, Difficulty::Hard);
}

}  // namespace
}  // namespace clew::test
