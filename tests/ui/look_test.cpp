// The look of the map, held against the pictures in tests/ui/pictures, and how screens give way to each
// other.

#include <fstream>

#include <gmock/gmock.h>

#include "art/figures.hpp"
#include "drivers/game.hpp"
#include "drivers/png.hpp"
#include "game/view/playback.hpp"
#include "support/boards.hpp"
#include "ui/screens/play/finish_screen.hpp"

namespace clew::test {
namespace {

/// Each kind of tile and of mark, and the three characters.
Image samplerOf(std::string_view theme, const std::string& scenery) {
    constexpr int side = 40;
    const Art art = Art::load(CLEW_SOURCE_DIR "/assets", theme, scenery).value();
    const Board board = boardOf({"###########", "#S...~~~#.#", "#.##.~.~..#", "#.a#.~~~#.#", "####A#..>E#",
                                 "#bB1212...#", "###########"});
    const Grid& grid = board.grid();
    Overlay overlay(grid);
    showingSolution(board, overlay).finish();
    overlay.add(grid.index({4, 6}), decal::deadEnd);
    overlay.add(grid.index({1, 9}), decal::flooded);
    overlay.add(grid.index({2, 9}), decal::flooded | decal::trodden);
    Trail thread(board, overlay, Line::Thread);
    for (Position at = board.start();
         const Direction way : {Direction::Right, Direction::Right, Direction::Right, Direction::Down})
        thread.extend({std::exchange(at, board.after(at, way)), way});

    Image image(grid.cols() * side, grid.rows() * side);
    MapPainter(art).paint({.grid = &grid, .overlay = &overlay}, {side, 1}, {0, 0, image.width, image.height},
                          image.from({}));
    const auto stand = [&](const std::string& figure, Cell cell) {
        drawOver(image,
                 rasterise(svgDocument(side, side,
                                       placed(figure, {side / 2.0, side / 2.0, side / Art::spriteSide}))),
                 {cell.col * side, cell.row * side});
    };
    stand(ballFigure(art, {}), {2, 4});
    stand(solverFigure(art, {.gaze = Direction::Left}), {5, 7});
    stand(solverFigure(art, {.isDismayed = true}), {5, 8});
    stand(minotaurFigure(art, {.snort = 1}), {5, 9});
    return image;
}

TEST(Look, IsThatOfTheReferencePictures) {
    for (const auto& [theme, scenery] :
         {std::pair("dark", "stone"), {"light", "hedge"}, {"high-contrast", "frost"}, {"print", ""}}) {
        const std::string name = std::string(theme) + ".png";
        const Image drawn = samplerOf(theme, scenery);
        const std::vector<Argb> reference =
            pixelsOfPng(contentsOf(CLEW_SOURCE_DIR "/tests/ui/pictures/" + name));
        // Versions of the rasteriser differ a little along edges.
        const auto differ = [](Argb a, Argb b) {
            return std::ranges::any_of(std::array{0U, 8U, 16U}, [&](unsigned shift) {
                return std::abs(static_cast<int>(a >> shift & 255U) - static_cast<int>(b >> shift & 255U)) >
                       24;
            });
        };
        int different = 0;
        for (std::size_t at = 0; at < drawn.pixels.size(); ++at)
            different += static_cast<int>(at >= reference.size() || differ(drawn.pixels[at], reference[at]));
        if (different <= 40) continue;
        std::ofstream(name, std::ios::binary) << encodePng(drawn).value();
        ADD_FAILURE() << different << " pixels differ. If that is meant, copy "
                      << std::filesystem::absolute(name) << " to tests/ui/pictures.";
    }
}

class Changing : public testing::Test, public Game {
protected:
    /// How much the window's blue has changed, summed over its pixels.
    int distanceFrom(const std::vector<Argb>& before) {
        const auto now = pixelsOnShow();
        int sum = 0;
        for (std::size_t at = 0; at < now.size(); ++at)
            sum += std::abs(static_cast<int>(now[at] & 255U) - static_cast<int>(before[at] & 255U));
        return sum;
    }
};

TEST_F(Changing, OneScreenDissolvesIntoTheNextAndThenNoFrameIsDrawn) {
    while (frameAfter(Duration(16))) settle();
    const auto title = pixelsOnShow();
    open("hall.maze", "S..E");
    EXPECT_TRUE(frameAfter(Duration(16)));
    const int atFirst = distanceFrom(title);
    frameAfter(Duration(60));
    const int halfWay = distanceFrom(title);
    EXPECT_FALSE(frameAfter(Duration(500)));
    const int inTheEnd = distanceFrom(title);
    EXPECT_LT(atFirst, inTheEnd / 10);
    EXPECT_NEAR(halfWay, inTheEnd * 0.5, inTheEnd * 0.2);
    const unsigned frames = host().window().framesShown();
    frameAfter(Duration(500));
    EXPECT_EQ(host().window().framesShown(), frames);
}

TEST_F(Changing, AWinKeepsTheMapWhereItWasAndEndsWithTheStarsLanding) {
    open("hall.maze", "#####\n#S.E#\n#####");
    play("R");
    wait(Duration(1'000));
    const int walls = count(Ink::Wall);
    press(SDLK_RIGHT);
    EXPECT_TRUE(screen<FinishScreen>().isRacing());
    EXPECT_EQ(count(Ink::Wall), walls);
    press(SDLK_SPACE);
    std::vector<int> gold;
    for (int star = 0; star <= 3; ++star) {
        gold.push_back(count(Ink::Player));
        wait(timeForAStar);
    }
    EXPECT_EQ(std::ranges::adjacent_find(gold, std::greater_equal()), gold.end());
    EXPECT_EQ(wait(Duration(1'000)), 0);
}

TEST_F(Changing, WithReducedMotionNothingMovesAndAWallIsStillAnswered) {
    context().saves.keep(Settings{.reducedMotion = true});
    frameAfter(Duration(16));
    open("hall.maze", "S.E");
    EXPECT_FALSE(frameAfter(Duration(16)));
    press(SDLK_UP);
    EXPECT_FALSE(frameAfter(Duration(16)));
    EXPECT_GT(count(Ink::Error), 100);
    play("RR");
    frameAfter(Duration(16));
    EXPECT_FALSE(frameAfter(Duration(16)));
    EXPECT_TRUE(has("next"));
}

}  // namespace
}  // namespace clew::test
