#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "art/svg_rendering.hpp"
#include "art/tile_art.hpp"
#include "game/storage/settings.hpp"
#include "support/boards.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

Art artIn(std::string_view theme) {
    return Art::load(CLEW_SOURCE_DIR "/assets", theme).value();
}

/// The contrast ratio of the Web Content Accessibility Guidelines.
double contrast(Colour a, Colour b) {
    const auto linear = [](double byte) {
        return byte <= 10 ? byte / 3294.6 : std::pow((byte / 255 + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](Colour c) {
        return 0.2126 * linear(c.red) + 0.7152 * linear(c.green) + 0.0722 * linear(c.blue) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

TEST(Themes, KeepTextAndMarksReadable) {
    constexpr std::array sceneries{"", "frost", "brick", "timber", "hedge", "sand", "marble", "ember"};
    for (std::size_t pair = 0; pair < themeNames.size() * sceneries.size(); ++pair) {
        const std::string_view name = themeNames[pair / sceneries.size()];
        const Art art =
            Art::load(CLEW_SOURCE_DIR "/assets", name, sceneries[pair % sceneries.size()]).value();
        SCOPED_TRACE(std::string(name) + " " + art.scenery());
        EXPECT_GT(contrast(art[Ink::Wall], art[Ink::Floor]), name == "high-contrast" ? 7 : 1.5);
        for (const Ink text : {Ink::Text, Ink::Muted, Ink::Player, Ink::Solver, Ink::DeadEnd, Ink::Minotaur,
                               Ink::Warning, Ink::Error}) {
            // The yarn would turn brown if it had to be read on a button, so there it is only ever a mark.
            for (const Ink ground : {Ink::Page, Ink::Panel, Ink::Raised})
                EXPECT_GE(contrast(art[text], art[ground]),
                          text == Ink::Player && ground == Ink::Raised ? 3 : 4.5)
                    << static_cast<int>(text) << " on " << static_cast<int>(ground);
        }
        EXPECT_GT(contrast(art[Ink::OnAccent], art[Ink::Player]), 4.5);
        for (const Ink mark : {Ink::Player, Ink::Solver, Ink::DeadEnd, Ink::Arrow, Ink::Portal, Ink::Minotaur,
                               Ink::KeyA, Ink::KeyB, Ink::KeyC, Ink::KeyD}) {
            EXPECT_GT(contrast(art[mark], art[Ink::Floor]), 3);
        }
        for (const Ink mark : {Ink::Player, Ink::Solver, Ink::DeadEnd})
            EXPECT_GT(contrast(art[mark], art[Ink::Ice]), 3);
    }
}

TEST(Themes, InHighContrastUnseenGroundDiffersFromFloor) {
    const Art art = artIn("high-contrast");
    EXPECT_GT(contrast(art[Ink::Unseen], art[Ink::Floor]), 3);
}

TEST(Sprites, NameOnlyInksAndPartsThatExist) {
    const std::string sheet = contentsOf(CLEW_SOURCE_DIR "/assets/sprites.svg");
    const auto namesAfter = [&](std::string_view opening) {
        std::set<std::string> names;
        for (auto at = sheet.find(opening); at != std::string::npos; at = sheet.find(opening, at)) {
            at += opening.size();
            names.insert(sheet.substr(at, sheet.find_first_of(")\"", at) - at));
        }
        return names;
    };
    std::set<std::string> tints = namesAfter("var(--");
    std::erase_if(tints, [](const std::string& name) { return inkNamed(name).has_value(); });
    EXPECT_THAT(tints, testing::ElementsAre("dark", "incised", "light"));
    EXPECT_THAT(namesAfter("<use href=\"#"), testing::IsSubsetOf(namesAfter("<symbol id=\"")));
}

TEST(Tiles, InTheDarkShowNoEdgeOrShadowOfWhatIsUnseen) {
    const auto lookOf = [](const Grid& grid, Cell cell) {
        Overlay light(grid);
        for (const int col : {1, 2}) light.setLight(grid.index({1, col}), brightness::full);
        return lookAt({.grid = &grid, .overlay = &light, .dark = true}, cell);
    };
    const Grid walled = gridOf({"####", "#.##", "####"});
    const Grid open = gridOf({"....", "~.#~", "...."});
    for (const Cell cell : {Cell{1, 1}, Cell{1, 2}}) EXPECT_TRUE(lookOf(walled, cell) == lookOf(open, cell));
}

TEST(Tiles, AgreeOnWhereASlackThreadCrossesBetweenThem) {
    const Grid grid(20, 20, Tile::Floor);
    Overlay thread(grid);
    for (int tile = 0; tile < 400; ++tile)
        thread.add(grid.index({tile / 20, tile % 20}), decal::links(Line::Thread));
    const auto sways = [&](Cell cell, Direction side) {
        return (lookAt({&grid, &thread}, cell).sway & bitOf(side)) != 0;
    };
    int swaying = 0;
    for (int along = 1; along < 19; ++along) {
        for (const Direction side : allDirections) {
            EXPECT_EQ(sways({along, along}, side), sways(neighbour({along, along}, side), opposite(side)));
            swaying += static_cast<int>(sways({along, along}, side));
        }
    }
    EXPECT_NEAR(swaying, 36, 18);
}

TEST(Themes, AreRefusedWithTheFieldThatIsWrong) {
    EXPECT_THAT(Theme::parse(R"({"page": "red"})").error(), HasSubstr("\"page\""));
    EXPECT_THAT(Art::load("/nowhere", "dark").error(), HasSubstr("/nowhere/sprites.svg"));
}

TEST(Tiles, AllDifferWithoutColour) {
    const Art art = artIn("print");
    std::set<std::string> drawings;
    for (const char symbol : tileSymbols) drawings.insert(drawTile(art, {.tile = *tileOf(symbol)}, 32).svg());
    EXPECT_EQ(drawings.size(), tileSymbols.size());
}

TEST(SvgPicture, KeepsATitleAsText) {
    const Board board = classicBoard();
    const std::string svg = svgRendering(artIn("dark"), {.grid = &board.grid()}, R"(<b>&"{})", 32).value();
    EXPECT_THAT(svg, HasSubstr(">&lt;b&gt;&amp;&quot;{}</text>"));
    EXPECT_THAT(svg, testing::Not(HasSubstr("<b>")));
}

TEST(SvgPicture, HasNoCharacterThatXmlForbids) {
    const Board board = classicBoard();
    const std::string svg =
        svgRendering(artIn("dark"), {.grid = &board.grid()}, "a\uffff\ufffe\x01\xff", 32).value();
    EXPECT_THAT(svg, HasSubstr(">a\\uffff\\ufffe\\x01\ufffd</text>"));
}

TEST(RenderLayout, WrapsALongTitleAndSaysWhereItIsCut) {
    const Grid grid(3, 3);
    const RenderLayout wrapped(grid, 32, "The long and winding road that leads to the heart of the maze");
    EXPECT_THAT(wrapped.title,
                testing::ElementsAre("The long and winding", "road that leads to the", "heart of the maze"));
    EXPECT_GT(wrapped.mapTop, RenderLayout::margin + 3 * RenderLayout::titleSize);
    EXPECT_THAT(RenderLayout(grid, 32, std::string(400, 'W')).title.back(), testing::EndsWith("W…"));
}

TEST(SvgPicture, RefusesALevelTooLargeWithAdvice) {
    const Grid grid(501, 501);
    EXPECT_THAT(svgRendering(artIn("dark"), {.grid = &grid}, "", 32).error(), HasSubstr("Make a PNG"));
}

}  // namespace
}  // namespace clew::test
