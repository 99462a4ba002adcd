// The solid thread, on screen.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "game/lab/lab.hpp"
#include "game/session/puzzle.hpp"
#include "maze/tile_numbers.hpp"
#include "support/boards.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

constexpr std::string_view rinkRows = "~~~~~#\n#~E#~~\n~S~~~~\n~#~~~~\n~~~~~~\n";

class Rope : public testing::Test, public Game {
protected:
    void openSolid(std::string_view rows) { open("rope.maze", "thread: solid\n\n" + std::string(rows)); }
    const Play& shown() { return screen<PlayScreen>().play(); }
    auto impacts() { return shown().shake().impacts(); }
};

TEST_F(Rope, ShakesWhereTheBallRunsIntoItAndThenRests) {
    openSolid(rinkRows);
    play("L");
    EXPECT_THAT(impacts(), testing::IsEmpty());
    play("R");
    EXPECT_THAT(impacts(), ElementsAre(Field(&ThreadShake::Impact::cell, Cell{2, 1})));
    play("DRULD");
    EXPECT_THAT(impacts(), ElementsAre(Field(&ThreadShake::Impact::cell, Cell{4, 4})));
    wait(Duration(1'000));
    EXPECT_EQ(wait(Duration(2'000)), 0) << "an idle screen draws nothing";
}

TEST_F(Rope, ShakesWhereItStopsTheMinotaur) {
    openSolid("MS...E\n");
    play("R");
    EXPECT_THAT(impacts(), ElementsAre(Field(&ThreadShake::Impact::cell, Cell{0, 1})));
}

TEST_F(Rope, APlayerWithNoMoveIsToldTheWayBack) {
    openSolid(".S.E\n");
    play("L");
    EXPECT_THAT(linesOfText(), Contains(HasSubstr("No move is left. Undo")));
    press(SDLK_z);
    EXPECT_THAT(linesOfText(), testing::Not(Contains(HasSubstr("No move is left"))));
    open("dark.maze", "thread: solid\nlight: 2\n\n.S.E\n");
    play("L");
    EXPECT_THAT(linesOfText(), Contains(HasSubstr("No move is left. Wind back")));
}

TEST_F(Rope, AHintLeavesTheTracesOfFailedThreadsAndNoCross) {
    openSolid(rinkRows);
    play("H");
    EXPECT_THAT(linesOfText(), Contains(HasSubstr("16 moves taken back at 2 each: +32")));
    EXPECT_THAT(shown().hint()->takenUp(), Contains(std::pair(Cell{2, 1}, Cell{2, 5})));
    for (TileIndex tile = 0; tile < shown().board().grid().tiles().size(); ++tile)
        EXPECT_FALSE(shown().scene().overlay->has(tile, decal::deadEnd));
}

TEST_F(Rope, TheLabTellsWhyMarksComeOffAndItsProgramTakesThemOff) {
    openSolid(rinkRows);
    press(SDLK_l);
    EXPECT_THAT(linesOfText(), Contains(HasSubstr("marks must come off")));
    EXPECT_THAT(linesOfText(), Contains(HasSubstr("maze[row][col] = 0")));
}

TEST(RopeInTheLab, CountsTheTriesOnEachTileBothWays) {
    const PuzzlePtr puzzle = makingPuzzle(boardOf({"ES.", "#.."}, {.hasSolidThread = true})).finish();
    const auto lab = Lab::making(puzzle, {}).finish();
    const auto tries = [&](Cell cell) {
        return (*lab->searches()[0]->cursor().numbers())[puzzle->board.grid().index(cell)];
    };
    lab->seek(lab->length());
    EXPECT_EQ(tries({1, 2}), 2U);
    lab->seek(0);
    EXPECT_EQ(tries({0, 2}), std::nullopt);
}

TEST_F(Rope, TheEditorMakesItSolidAndThatChangesTheId) {
    open("rink.maze", rinkRows, Purpose::Edit);
    const auto level = [this] { return screen<EditorScreen>().bench().document().level(); };
    const std::string loose = levelId(level());
    click("thread");
    EXPECT_TRUE(level().header.hasSolidThread);
    EXPECT_NE(levelId(level()), loose);
    press(SDLK_t);
    play("LDRULDLU");
    EXPECT_THAT(title(), HasSubstr("Finished"));
}

}  // namespace
}  // namespace clew::test
