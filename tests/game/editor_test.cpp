#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "game/editor/analysis.hpp"
#include "game/editor/level_file.hpp"
#include "game/editor/workbench.hpp"
#include "notation/level_text.hpp"
#include "support/boards.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

void drag(Workbench& bench, Cell from, Cell to, Workbench::Nib nib = Workbench::Nib::Chosen) {
    bench.moveTo(from);
    bench.press(nib);
    bench.moveTo(to);
    bench.release();
}

std::string drawn(const Workbench& bench) {
    return writeGrid(bench.document().grid());
}

void editAtRandom(Workbench& bench) {
    const auto below = [](int limit) {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
    };
    const auto anywhere = [&] { return Cell{below(16) - 1, below(16) - 1}; };
    switch (below(14)) {
        case 0: return bench.choose(static_cast<Tool>(below(5)));
        case 1: return bench.choose(*tileOf(tileSymbols[below(tileSymbols.size())]));
        case 2: return bench.resize({1 + below(14), 1 + below(14)});
        case 3: return bench.paste(bench.copy());
        case 4: return bench.paste(randomLevel().grid);
        case 5: return bench.erase();
        case 6: return bench.undo();
        case 7: return bench.redo();
        case 8:
            return bench.document().setHeader({.title = std::to_string(below(9))}, below(2) == 0 ? "a" : "b");
        case 9: return bench.press(below(4) == 0 ? Workbench::Nib::Eraser : Workbench::Nib::Chosen);
        case 10: return bench.moveTo(anywhere());
        case 11: bench.cancel(); return;
        default: return drag(bench, anywhere(), anywhere());
    }
}

RC_GTEST_PROP(Workbench, AnyEditsUndoneRestoreTheLevelAndRedoneRepeatThem, ()) {
    const Level original = randomLevel();
    Workbench bench(original);
    for (int count = *rc::gen::inRange(1, 80); count > 0; --count) editAtRandom(bench);
    bench.release();
    const Level edited = bench.document().level();

    int undone = 0;
    for (; bench.document().canUndo(); ++undone) bench.undo();
    RC_ASSERT(bench.document().level() == original);
    RC_ASSERT(!bench.document().isModified());
    for (; undone > 0; --undone) bench.redo();
    RC_ASSERT(bench.document().level() == edited);
}

TEST(Workbench, AStrokeIsOneUndoEntryAndItsPreviewLeavesNoTrace) {
    Workbench bench({.grid = Grid(3, 4)});
    bench.choose(Tool::Line);
    bench.moveTo({0, 0});
    bench.press(Workbench::Nib::Chosen);
    bench.moveTo({2, 0});
    bench.moveTo({1, 3});
    bench.release();
    EXPECT_EQ(drawn(bench), "###.\n..##\n....\n");
    bench.undo();
    EXPECT_FALSE(bench.document().canUndo());
}

TEST(Workbench, DrawsRoomsFillsAndErases) {
    Workbench bench({.grid = Grid(4, 6)});
    bench.choose(Tool::Rectangle);
    drag(bench, {3, 3}, {0, 0});
    bench.choose(Tool::Fill);
    bench.choose(Tile::Ice);
    drag(bench, {1, 1}, {1, 1});
    bench.choose(Tool::Select);
    drag(bench, {1, 3}, {1, 3}, Workbench::Nib::Eraser);
    EXPECT_EQ(drawn(bench), "####..\n#~~...\n#~~#..\n####..\n");
}

TEST(Workbench, DragsMarksAndKeepsOneStart) {
    Workbench bench({.grid = gridOf({"S.#.E"})});
    drag(bench, {0, 4}, {0, 1});
    EXPECT_EQ(drawn(bench), "SE#..\n");
    bench.choose(Tile::Start);
    drag(bench, {0, 3}, {0, 4});
    EXPECT_EQ(drawn(bench), ".E#.S\n");
}

TEST(Workbench, AMovedPieceUncoversWhatItHid) {
    Workbench bench({.grid = gridOf({"ab.#~.."})});
    bench.choose(Tool::Select);
    drag(bench, {0, 0}, {0, 1});
    drag(bench, {0, 0}, {0, 3});
    EXPECT_EQ(drawn(bench), "...ab..\n");
    drag(bench, {0, 3}, {0, 6});
    EXPECT_EQ(drawn(bench), "...#~ab\n");
}

TEST(Workbench, ResizingKeepsTheWallAllRound) {
    Workbench bench({.grid = gridOf({"####", "#SE#", "####"})});
    bench.resize({4, 5});
    EXPECT_EQ(drawn(bench), "#####\n#SE.#\n#...#\n#####\n");
}

TEST(Workbench, ResizesFromAnySide) {
    Workbench bench({.grid = gridOf({"####", "#SE#", "####"})});
    bench.resize({4, 6}, {.row = 2, .col = 1});
    EXPECT_EQ(drawn(bench), "######\n#....#\n#.SE.#\n######\n");
    bench.resize({3, 5}, {.row = 2, .col = 2});
    EXPECT_EQ(drawn(bench), "#####\n#SE.#\n#####\n");
}

TEST(Workbench, GrowingOpensNoShortcut) {
    Workbench bench({.grid = gridOf({"#####", "#S..#", "#.###", "#..E#", "#####"})});
    bench.resize({5, 6});
    EXPECT_EQ(drawn(bench), "######\n#S...#\n#.####\n#..E.#\n######\n");
}

TEST(Workbench, TurnsASelectionWithItsArrowsAndUncoversWhatItHid) {
    Workbench bench({.grid = gridOf({"~~~", "~~~"})});
    bench.moveTo({0, 0});
    bench.paste(gridOf({"a>"}));
    bench.turn(Turn::LeftRight);
    EXPECT_EQ(drawn(bench), "<a~\n~~~\n");
    bench.turn(Turn::Clockwise);
    EXPECT_EQ(drawn(bench), "^~~\na~~\n");
    bench.undo();
    EXPECT_EQ(drawn(bench), "<a~\n~~~\n");
}

RC_GTEST_PROP(Workbench, ATurnedLevelPlaysTheSame, ()) {
    const Board board = randomBoard();
    const auto turn = *rc::gen::element(Turn::LeftRight, Turn::TopBottom, Turn::Clockwise);
    // He prefers to run sideways.
    if (board.hasMinotaur() && turn == Turn::Clockwise) return;
    Workbench bench(board.level());
    bench.turn(turn);
    const Par par = parOf(Board::make(bench.document().level()).value());
    RC_ASSERT(par.solverSteps == parOf(board).solverSteps);
    RC_ASSERT(par.shortest == parOf(board).shortest);
    bench.undo();
    RC_ASSERT(bench.document().level() == board.level());
}

TEST(Workbench, DrawsMirrorImagesOfAllButTheStart) {
    Workbench bench({.grid = Grid(3, 5)});
    bench.choose(Symmetry::Both);
    bench.choose(arrowTile(Direction::Right));
    drag(bench, {0, 0}, {0, 1});
    bench.choose(Tile::Start);
    drag(bench, {1, 0}, {1, 0});
    EXPECT_EQ(drawn(bench), ">>.<<\nS....\n>>.<<\n");
}

TEST(Workbench, OffersTheMarksThatALevelLacks) {
    Workbench bench({.grid = Grid(1, 3)});
    bench.chooseMissingEndpoint();
    drag(bench, {0, 0}, {0, 0});
    drag(bench, {0, 2}, {0, 2});
    EXPECT_EQ(drawn(bench), "S.E\n");
}

TEST(Analysis, MarksTheSearchAndUnreachableFloor) {
    const Level level{.grid = gridOf({"S.E#.", ".####"})};
    const Analysis analysis = analysing(level, Insight::Search).finish();
    EXPECT_EQ(analysis.lint.stats->solverSteps, 4U);
    EXPECT_TRUE(analysis.overlay->has(level.grid.index({1, 0}), decal::deadEnd));
    EXPECT_TRUE(analysis.overlay->has(level.grid.index({0, 4}), decal::unreachable));
}

TEST(Analysis, MarksTheShortestRouteAndWhereAnotherParts) {
    const Level level{.grid = gridOf({"S.", ".E"})};
    const Analysis analysis = analysing(level, Insight::Best).finish();
    EXPECT_EQ((*analysis.overlay)[level.grid.index({0, 0})],
              decal::link(Line::Thread, Direction::Down) | decal::link(Line::Route, Direction::Right));
}

TEST(LevelFile, KnowsWhatASaveWouldReplace) {
    using Risk = LevelFile::Risk;
    const Scratch folder;
    const auto own = folder.write("own.maze", "S.E\n");
    const LevelFile file(folder / "bundled", {.file = own, .stamp = FileStamp::of(own)});
    EXPECT_EQ(file.riskOf(own), Risk::None);
    EXPECT_EQ(file.riskOf(folder / "new.maze"), Risk::None);
    EXPECT_EQ(file.riskOf(folder.write("other.maze", "S..E\n")), Risk::AnotherFile);
    EXPECT_EQ(file.riskOf(folder.write("digits.maze", "1111\n1021\n1111\n")), Risk::OtherDialect);
    std::filesystem::create_symlink(folder.write("bundled/1.maze", "S.E\n"), folder / "link.maze");
    EXPECT_EQ(file.riskOf(folder / "link.maze"), Risk::Bundled);
    folder.write("own.maze", "S...E\n");
    EXPECT_EQ(file.riskOf(own), Risk::ChangedOnDisk);
}

TEST(LevelFile, AsksOnceBeforeOptionsReplaceWhatTheFileSays) {
    const Scratch folder;
    const auto own = folder.write("own.maze", "S..E\n");
    LevelFile file(folder / "bundled",
                   {.file = own, .options = {.exits = {Cell{0, 2}}}, .stamp = FileStamp::of(own)});
    EXPECT_EQ(file.riskOf(own), LevelFile::Risk::ReadWithOptions);
    ASSERT_TRUE(file.save({.grid = gridOf({"S.E."})}, own));
    EXPECT_EQ(file.riskOf(own), LevelFile::Risk::None);
}

TEST(LevelFile, MakesASafeNameOfAnyTitle) {
    EXPECT_EQ(fileNameFor("../My Maze?"), "my-maze");
    EXPECT_EQ(fileNameFor("迷宫 2"), "迷宫-2");
    EXPECT_EQ(fileNameFor("/."), "untitled");
}

}  // namespace
}  // namespace clew::test
