#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "art/art.hpp"
#include "base/text.hpp"
#include "game/editor/lint.hpp"
#include "game/library/level_source.hpp"
#include "game/session/puzzle.hpp"
#include "levels/explorer.hpp"
#include "maze/best_build.hpp"
#include "platform/files.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

struct BundledLevel {
    std::string name;
    bool isExtra;
    Reading reading;

    const Board& board() const { return *reading.board(); }
    bool builds() const { return board().header().walls > 0; }
};

std::shared_ptr<const Pack> bundledPack() {
    return Pack::opening(CLEW_SOURCE_DIR "/levels").finish();
}

/// In the order of play.
std::vector<BundledLevel> bundled() {
    std::vector<BundledLevel> levels;
    const auto pack = bundledPack();
    for (const Chapter& chapter : pack->chapters) {
        for (const auto& file : chapter.levels)
            levels.push_back({file.filename(), chapter.notes.isExtra, readLevel(file)});
    }
    return levels;
}

std::vector<BundledLevel> campaign() {
    std::vector<BundledLevel> levels = bundled();
    std::erase_if(levels, [](const BundledLevel& level) { return level.isExtra; });
    return levels;
}

template <class Predicate>
std::size_t countInCampaign(Predicate holds) {
    return std::ranges::count_if(campaign(), holds);
}

TEST(Campaign, HasSixtyLevelsAndThenTheExtras) {
    EXPECT_GE(campaign().size(), 60U);
    EXPECT_TRUE(std::ranges::is_sorted(bundled(), {}, &BundledLevel::isExtra));
    EXPECT_EQ(bundledPack()->chapters.back().levels.front().parent_path().filename(), "extras");
}

TEST(Campaign, HasTwelveBuildingLevelsAndSixThatCannotBeBuiltAWallAtATime) {
    EXPECT_GE(countInCampaign(&BundledLevel::builds), 12U);
    EXPECT_GE(countInCampaign([](const BundledLevel& level) {
                  return level.builds() &&
                         stepsWallByWall(level.board()) < findingBestBuild(level.board()).finish()->steps;
              }),
              6U);
}

TEST(Campaign, HasTwelveMinotaurLevelsAndHeDoublesTenAndHasTheFinale) {
    EXPECT_GE(countInCampaign([](const BundledLevel& level) { return level.board().hasMinotaur(); }), 12U);
    EXPECT_GE(countInCampaign([](const BundledLevel& level) {
                  return shortestLength(level.board()) >=
                         2 * *shortestLength(level.board().withoutMinotaur());
              }),
              10U);
    EXPECT_TRUE(campaign().back().board().hasMinotaur());
}

TEST(Campaign, BeginsWithTheClassicMapAndMeetsIceAndAWallInItsFirstFourLevels) {
    std::vector<BundledLevel> first = campaign();
    first.resize(4);
    EXPECT_EQ(first[0].board().grid(), classicBoard().grid());
    EXPECT_EQ(first[0].board().header().strategy, recursiveProgram);
    EXPECT_TRUE(std::ranges::any_of(first, &BundledLevel::builds));
    EXPECT_TRUE(std::ranges::any_of(first, [](const BundledLevel& level) { return level.board().hasIce(); }));
}

TEST(Campaign, TheRaceIsClose) {
    std::vector<double> ratios;
    for (const BundledLevel& level : campaign()) {
        const Par par = parOf(level.board());
        if (!level.builds())
            ratios.push_back(static_cast<double>(par.solverSteps) / static_cast<double>(*par.shortest));
    }
    std::ranges::sort(ratios);
    EXPECT_LE(ratios[ratios.size() / 2], 1.8);
}

TEST(Campaign, DifficultyRisesWithItsOrder) {
    std::vector<int> grades;
    for (const BundledLevel& level : campaign())
        grades.push_back(
            addingBest(linting(level.board()).finish(), level.board()).finish().difficulty.value());
    // Each chapter begins afresh with an easy level, so not every pair is in order.
    int rising = 0;
    int falling = 0;
    for (auto earlier = grades.begin(); earlier != grades.end(); ++earlier) {
        rising += static_cast<int>(
            std::count_if(earlier, grades.end(), [&](int later) { return later > *earlier; }));
        falling += static_cast<int>(
            std::count_if(earlier, grades.end(), [&](int later) { return later < *earlier; }));
    }
    EXPECT_GE(rising, 4 * falling);
    EXPECT_EQ(*std::max_element(grades.begin(), grades.begin() + 7), 1);
    EXPECT_EQ(grades.back(), 5);
    EXPECT_EQ(std::set(grades.begin(), grades.end()).size(), 5U);
}

TEST(Campaign, EachChapterHasItsOwnLookAndItsLines) {
    const auto pack = bundledPack();
    std::set<std::string> walls;
    for (const Chapter& chapter : std::span(pack->chapters).first(pack->chapters.size() - 1)) {
        const Art art = Art::load(CLEW_SOURCE_DIR "/assets", "dark", chapter.notes.scenery).value();
        EXPECT_TRUE(walls.insert(art[Ink::Wall].hex()).second) << chapter.name;
        EXPECT_NE(art.sprite(chapter.notes.scenery + "-post", {}, {}), "") << chapter.name;
        EXPECT_NE(chapter.notes.opening, "") << chapter.name;
        EXPECT_NE(chapter.notes.closing, "") << chapter.name;
    }
    EXPECT_NE(pack->notes.ending, "");
    EXPECT_NE(pack->notes.perfect, "");
}

// Stars are filed under a level's id, so a level that changed would lose them.
TEST(BundledLevels, IncludeEveryOneThatWasReleased) {
    std::set<std::string, std::less<>> ids;
    for (const BundledLevel& level : bundled()) ids.insert(levelId(level.board().level()));
    const std::string released = readFile(CLEW_SOURCE_DIR "/tests/levels/released-ids.txt").value();
    EXPECT_GE(std::ranges::count(released, '\n'), 40);
    for (std::string_view rest = released; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        EXPECT_TRUE(ids.contains(line.substr(0, line.find(' ')))) << line;
    }
}

TEST(BundledLevels, EachHasATitleOfItsOwnAndAShortNote) {
    std::set<std::string> titles{""};
    for (const BundledLevel& level : bundled()) {
        const Header& header = level.board().header();
        EXPECT_TRUE(titles.insert(header.title).second) << level.name;
        // The very first says how to walk instead.
        EXPECT_EQ(header.note.empty(), header.title == "The First Thread") << level.name;
        EXPECT_LE(header.note.size(), 90U) << level.name;
    }
}

// So each can be won: the check warns where the solver cannot be beaten or slowed.
TEST(BundledLevels, EachPassesTheCheckWithoutARemark) {
    for (const BundledLevel& level : bundled()) {
        EXPECT_TRUE(level.reading.diagnostics.empty()) << level.name;
        for (const Finding& finding :
             addingBest(linting(level.board()).finish(), level.board()).finish().findings)
            ADD_FAILURE() << level.name << ": " << finding.message;
    }
}

TEST(BundledLevels, EachKindOfTileInAWalkChangesItsShortestRoute) {
    const std::array<bool (*)(Tile), 4> kinds{[](Tile tile) { return isKey(tile) || isDoor(tile); },
                                              [](Tile tile) { return arrowOf(tile).has_value(); },
                                              [](Tile tile) { return tile == Tile::Ice; }, isPortal};
    for (const BundledLevel& level : bundled()) {
        for (const auto kind : kinds) {
            if (level.builds() || std::ranges::none_of(level.board().grid().tiles(), kind)) continue;
            EXPECT_NE(shortestLength(withFloorFor(level.board(), kind)), shortestLength(level.board()))
                << level.name;
        }
    }
}

TEST(BundledLevels, WinningInTheDarkTakesNoLuck) {
    for (const BundledLevel& level : bundled()) {
        if (!level.board().header().light) continue;
        const Par par = parOf(level.board());
        for (const Order& ties : allOrders()) {
            EXPECT_GE(explore(level.board(), ties, par.solverSteps).stars(par), 2)
                << level.name << ", ties " << spell(ties);
        }
    }
}

}  // namespace
}  // namespace clew::test
