#include <gmock/gmock.h>

#include "art/rendering.hpp"
#include "drivers/game.hpp"
#include "drivers/png.hpp"
#include "generators/generate.hpp"
#include "notation/level_text.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

tl::expected<std::string, std::string> pictureOf(const Level& level, const RenderOptions& options) {
    auto planned = Rendering::plan(CLEW_SOURCE_DIR "/assets", level, options);
    if (!planned) return tl::unexpected(planned.error());
    return Rendering::drawing(std::move(*planned)).finish().map([](const Rendering::Drawn& drawn) {
        return drawn.bytes;
    });
}

TEST(Drawing, RepaintingOnlyWhatChangedMatchesPaintingAfreshAfterAReset) {
    Game game;
    for (const std::optional<int> light : {std::optional<int>(), std::optional(4)}) {
        const Level level = generate({.rows = 301, .cols = 1501, .light = light}).value();
        const std::string route = spell(solve(Board::make(level).value(), level.header.strategy).route);
        game.open("large.maze", writeLevel(level));
        for (std::size_t zoom = 0; zoom < 6; ++zoom) {
            game.pixels();
            game.play(route.substr(zoom * 6, 5) + "N");
            game.wait(Duration(100));
            game.play(route.substr(zoom * 6 + 5, 1));
            // The thread is caught as it draws in.
            if (!light) game.play("B" + route.substr(zoom * 6 + 5, 1));
            game.wait(Duration(200));
            const auto patched = game.pixels();
            game.send({.type = SDL_RENDER_DEVICE_RESET});
            EXPECT_TRUE(game.pixels() == patched) << "zoomed out " << zoom << " times";
            for (int notch = 0; notch < 3; ++notch) game.press(SDLK_MINUS);
        }
    }
}

TEST(Drawing, FindsAFontForChinese) {
    auto fonts = Fonts::open().value();
    const auto pixelsOf = [&](std::string_view text) {
        return fonts->render(text, Face::Bold, 24, ~0U).pixels;
    };
    // Missing glyphs would all be the same box.
    EXPECT_TRUE(pixelsOf("迷") != pixelsOf("宫"));
}

TEST(Pictures, ShowTheSolutionOnlyIfAsked) {
    const auto deadEndPixels = [](bool solution) {
        const std::uint32_t fill =
            Art::load(CLEW_SOURCE_DIR "/assets", "dark").value()[Ink::DeadEndFill].argb();
        return std::ranges::count(pixelsOfPng(pictureOf(classicBoard().level(),
                                                        {.answer = solution ? RenderOptions::Answer::Search
                                                                            : RenderOptions::Answer::Nothing})
                                                  .value()),
                                  fill);
    };
    EXPECT_EQ(deadEndPixels(false), 0);
    EXPECT_GT(deadEndPixels(true), 600);
}

TEST(Pictures, ToPrintHaveNoColour) {
    const auto pixels = pixelsOfPng(pictureOf({{.title = "Sheet"}, gridOf({"S~a1#", "1A>.E"})},
                                              {.answer = RenderOptions::Answer::Search, .print = true})
                                        .value());
    EXPECT_EQ(pixels.front(), 0xffffffffU);
    EXPECT_TRUE(
        std::ranges::all_of(pixels, [](std::uint32_t argb) { return (argb & 0xffffffU) % 0x010101 == 0; }));
}

TEST(Pictures, KeepATitleOfTheWidestLettersInside) {
    const auto fonts = Fonts::open().value();
    for (const std::string letters : {"W", "m", "O", "迷", "Ж", "o ", "@"}) {
        std::string title;
        while (title.size() < 300) title += letters;
        const RenderLayout layout(Grid(3, 3), 32, title);
        for (const std::string& line : layout.title)
            EXPECT_LT(fonts->width(line, Face::Bold, RenderLayout::titleSize), layout.width) << line;
    }
}

TEST(Pictures, TooLargeAreRefusedWithAdvice) {
    EXPECT_THAT(pictureOf({.grid = Grid(900, 900)}, {.tileSide = 32}).error(),
                testing::HasSubstr("smaller --tile"));
}

}  // namespace
}  // namespace clew::test
