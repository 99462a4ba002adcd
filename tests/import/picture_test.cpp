#include <random>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "generators/generate.hpp"
#include "import/read_as.hpp"
#include "notation/level_text.hpp"
#include "support/boards.hpp"
#include "support/sketch.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

int between(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

Grid wallsOf(Grid grid) {
    grid.forEachFeature([&](Cell cell, Tile /*tile*/) { grid.set(cell, Tile::Floor); });
    return grid;
}

Grid randomWalls(MazeStyle style, int parity) {
    const Recipe recipe{.rows = 2 * between(3, 14) + 1,
                        .cols = 2 * between(3, 14) + parity,
                        .style = style,
                        .seed = static_cast<std::uint64_t>(between(0, 999)),
                        .loopPercent = 20 * between(0, 1)};
    return wallsOf(generating(recipe).finish().value().grid);
}

Sketch::Style randomStyle(int wall, int cell) {
    using Paint = Sketch::Paint;
    return {wall, cell, between(0, 12),
            *rc::gen::element(Paint{0, 0, 0}, Paint{20, 30, 150}, Paint{190, 30, 30}),
            *rc::gen::element(Paint{255, 255, 255}, Paint{240, 232, 205})};
}

std::string wallsIn(const Sketch& sketch) {
    const Reading reading = readLevelText(sketch.asBmp(), "f");
    return reading.level() != nullptr ? writeGrid(wallsOf(reading.level()->grid))
                                      : render(reading.diagnostics);
}

RC_GTEST_PROP(Pictures, OfBlocksGiveTheSameWalls, ()) {
    const MazeStyle style =
        *rc::gen::element(MazeStyle::Backtracker, MazeStyle::Prim, MazeStyle::Rooms, MazeStyle::Caves);
    const Grid walls = randomWalls(style, between(0, 1));
    // Blurred, a small map of wide spaces can fit more than one lattice.
    const bool mayBlur =
        std::min(walls.rows(), walls.cols()) > 14 || (walls.cols() % 2 == 1 && style < MazeStyle::Rooms);
    const int side = between(1, 9);
    const Sketch sketch(walls, randomStyle(side, side));
    RC_ASSERT(wallsIn(mayBlur && side > 4 && *rc::gen::arbitrary<bool>()
                          ? sketch.scaled(between(80, 160) / 100.0)
                          : sketch) == writeGrid(walls));
}

RC_GTEST_PROP(Pictures, OfThinWallsGiveTheSameWalls, ()) {
    Grid walls =
        randomWalls(*rc::gen::element(MazeStyle::Backtracker, MazeStyle::Kruskal, MazeStyle::Division), 1);
    if (*rc::gen::arbitrary<bool>()) walls.set({0, 1}, Tile::Floor);
    const int wall = between(1, 4);
    const int cell = between(2 * wall, 16);
    const Sketch sketch(walls, randomStyle(wall, cell));
    RC_ASSERT(wallsIn(wall > 1 && cell > 8 && *rc::gen::arbitrary<bool>()
                          ? sketch.scaled(between(80, 160) / 100.0)
                          : sketch) == writeGrid(walls));
}

/// Whatever is done to it, a picture that is read without a question is read rightly.
RC_GTEST_PROP(Pictures, FramedInvertedBlurredOrSolvedAreReadRightlyOrRefused, ()) {
    const auto sometimes = [] { return between(0, 2) == 0; };
    const Recipe recipe{.rows = 2 * between(3, 9) + 1,
                        .cols = 2 * between(3, 9) + 1,
                        .seed = static_cast<std::uint64_t>(between(0, 999))};
    const Board board = *Board::make(generating(recipe).finish().value());
    Grid walls = wallsOf(board.grid());
    if (!sometimes()) {
        walls.set({0, 1}, Tile::Floor);
        walls.set({walls.rows() - 1, walls.cols() - 2}, Tile::Floor);
    }
    const int cell = between(6, 14);
    Sketch::Style style = randomStyle(sometimes() ? cell : between(2, cell / 3), cell);
    if (sometimes()) std::swap(style.ink, style.paper);
    Sketch sketch(walls, style);
    if (sometimes()) {
        const auto paint = *rc::gen::element(Sketch::Paint{255, 200, 0}, Sketch::Paint{0, 90, 0},
                                             Sketch::Paint{128, 128, 128});
        const auto middleOf = [&](int tile) {
            return style.margin + tile * (style.wall + cell) / 2 + style.wall / 2 - 1;
        };
        for (Cell at{1, 1}; board.grid().at(at) != Tile::Exit;) {
            // It keeps to the floor, down or right, as far as it can.
            const Cell next = walls.at({at.row + 1, at.col}) == Tile::Floor ? Cell{at.row + 2, at.col}
                                                                            : Cell{at.row, at.col + 2};
            if (!walls.contains(next) ||
                walls.at({(at.row + next.row) / 2, (at.col + next.col) / 2}) != Tile::Floor)
                break;
            sketch.fill(middleOf(at.col), middleOf(at.row), middleOf(next.col) - middleOf(at.col) + 2,
                        middleOf(next.row) - middleOf(at.row) + 2, paint);
            at = next;
        }
    }
    if (sometimes())
        sketch = sketch.bordered(between(3, 20), style.paper)
                     .bordered(between(1, 3), style.ink)
                     .bordered(between(0, 9), style.paper);
    if (sometimes()) sketch = sketch.scaled(between(80, 160) / 100.0);
    const Reading reading = readLevelText(sketch.asBmp(), "f");

    RC_TAG(reading.level() != nullptr ? "read" : "refused");
    if (reading.level() != nullptr) RC_ASSERT(writeGrid(wallsOf(reading.level()->grid)) == writeGrid(walls));
}

Grid hookWalls() {
    return gridOf({"#.#####", "#.....#", "###.#.#", "#...#.#", "#.#####", "#.....#", "#####.#"});
}

TEST(Pictures, LightLinesOnDarkAreWallsToo) {
    EXPECT_EQ(wallsIn(Sketch(hookWalls(), {2, 14, 9, {255, 255, 255}, {0, 0, 0}})), writeGrid(hookWalls()));
}

TEST(Pictures, LightBlocksAreWallsWithTwoOpeningsAndAskedAboutWithNone) {
    const Sketch::Style lightOnDark{4, 4, 0, {255, 255, 255}, {0, 0, 0}};
    EXPECT_EQ(wallsIn(Sketch(hookWalls(), lightOnDark)), writeGrid(hookWalls()));
    Grid shut = hookWalls();
    shut.set({0, 1}, Tile::Wall);
    shut.set({6, 5}, Tile::Wall);
    const std::string bytes = Sketch(shut, lightOnDark).asBmp();
    EXPECT_THAT(refusalOf(bytes), HasSubstr("--wall 'light'"));
    EXPECT_THAT(rowsIn(bytes, {.walls = {"light"}}), testing::StartsWith("#######/#S....#/"));
}

TEST(Pictures, AFrameIsLeftOut) {
    for (const int gap : {3, 14, 30})
        EXPECT_EQ(wallsIn(Sketch(hookWalls(), {2, 14, gap}).bordered(2, {0, 0, 0})), writeGrid(hookWalls()))
            << gap;
}

TEST(Pictures, AnUnwalledSideIsNotCroppedInSilence) {
    const Grid open = gridOf({"#......", "#.###..", "#.#....", "#.#.##.", "#...#..", "#######"});
    EXPECT_EQ(wallsIn(Sketch(open, {5, 5})), writeGrid(open));
    const std::string withMargin = Sketch(open, {5, 5, 13}).asBmp();
    EXPECT_THAT(refusalOf(withMargin), HasSubstr("error"));
    EXPECT_THAT(refusalOf(withMargin, {.walls = {"dark"}}), HasSubstr("no outer wall"));
}

TEST(Pictures, ACropPicksAMazeOutOfAScreenshot) {
    Sketch sketch(hookWalls(), {2, 14, 60});
    for (int line = 0; line < 12; ++line)
        sketch.fill(3 + line % 3, 4 + 13 * line, 31 + line * 7 % 20, 5 + line % 4, {0, 0, 0});
    EXPECT_THAT(rowsIn(sketch.asBmp(), {.crop = Crop{{57, 120}, {50, 125}}}),
                testing::StartsWith("#S#####/#.....#/###.#.#/"));
}

TEST(Pictures, ThatAreCutShortOrTooLongAreRefusedAtOnce) {
    EXPECT_THAT(refusalOf(Sketch(400, 400, {0, 0, 0}).asBmp().substr(0, 200)), HasSubstr("damaged"));
    EXPECT_THAT(refusalOf(Sketch(4, 32'001, {0, 0, 0}).asBmp()), HasSubstr("32000 a side"));
}

TEST(Pictures, ACaptionIsLeftOut) {
    Sketch sketch(hookWalls(), {2, 14, 20});
    sketch.fill(25, 5, 17, 3, {0, 0, 0});
    EXPECT_EQ(wallsIn(sketch), writeGrid(hookWalls()));
}

TEST(Pictures, ColouredDotsAreSymbolsThatMayBeMarks) {
    Sketch sketch(hookWalls(), {2, 14});
    sketch.fill(5, 21, 8, 8, {0, 128, 0});
    sketch.fill(37, 21, 8, 8, {255, 192, 203});
    EXPECT_THAT(refusalOf(sketch.asBmp()), HasSubstr("may be a mark"));
    EXPECT_THAT(rowsIn(sketch.asBmp(), {.start = "green", .exits = {"red"}}), HasSubstr("/#S..#E#/"));
}

TEST(Pictures, WithoutALatticeAreRefusedAsThat) {
    Sketch photograph(200, 150, {90, 120, 160});
    std::mt19937 random(1);
    const auto below = [&](unsigned limit) { return static_cast<std::uint8_t>(random() % limit); };
    for (int blot = 0; blot < 300; ++blot) {
        const Sketch::Paint paint{below(256), below(256), below(256)};
        const std::array<int, 4> place{below(170), below(120), below(30), below(30)};
        photograph.fill(place[0], place[1], place[2], place[3], paint);
    }
    EXPECT_THAT(refusalOf(photograph.scaled(1.7).asBmp()), HasSubstr("no maze on a regular lattice"));
    EXPECT_THAT(refusalOf(Sketch(40, 40, {9, 9, 9}).asBmp()), HasSubstr("no maze on a regular lattice"));
}

TEST(Pictures, PastTheLimitAreRefusedByTheirHeader) {
    std::string bytes = Sketch(1, 1, {}).asBmp();
    bytes.replace(18, 8, std::string("\x10\x27\0\0\x10\x27\0\0", 8));
    EXPECT_THAT(refusalOf(bytes), HasSubstr("10000 by 10000 pixels, and the limit is 32 million"));
}

}  // namespace
}  // namespace clew::test
