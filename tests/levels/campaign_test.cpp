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
#include "notation/level_text.hpp"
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

TEST(Campaign, HasAboutFiftyLevelsAndThenTheExtras) {
    EXPECT_THAT(campaign().size(), testing::AllOf(testing::Ge(48U), testing::Le(56U)));
    EXPECT_TRUE(std::ranges::is_sorted(bundled(), {}, &BundledLevel::isExtra));
    EXPECT_EQ(bundledPack()->chapters.back().levels.front().parent_path().filename(), "extras");
}

TEST(Campaign, EachLevelHasAnIdeaOfItsOwn) {
    std::set<std::string> ideas;
    for (const BundledLevel& level : campaign()) {
        const std::vector<std::string>& comments = level.board().header().comments;
        ASSERT_EQ(comments.size(), 1U) << level.name;
        EXPECT_TRUE(ideas.insert(comments[0]).second) << level.name;
    }
}

TEST(Campaign, HasSevenBuildsAwayFromTheExitAndFourOfThemCannotBeFoundAWallAtATime) {
    int away = 0;
    int deep = 0;
    for (const BundledLevel& level : campaign()) {
        if (!level.builds()) continue;
        const BestBuild best = findingBestBuild(level.board()).finish().value();
        if (buildsNearExit(level.board(), best)) continue;
        ++away;
        deep += stepsWallByWall(level.board()) < best.steps ? 1 : 0;
    }
    EXPECT_GE(away, 7);
    EXPECT_GE(deep, 4);
}

TEST(Campaign, HasFourteenLevelsThatALooseThreadCannotWinAcrossEveryRule) {
    std::string tiles;
    EXPECT_GE(countInCampaign([&](const BundledLevel& level) {
                  if (shortestLength(level.board().withLooseThread())) return false;
                  tiles += writeGrid(level.board().grid());
                  return true;
              }),
              14U);
    EXPECT_THAT(tiles, testing::IsSupersetOf({'~', 'a', '1', 'M'}));
}

TEST(Campaign, HasTenMinotaurLevelsAndEndsOnHimWithTheSolidThread) {
    EXPECT_GE(countInCampaign([](const BundledLevel& level) { return level.board().hasMinotaur(); }), 10U);
    const auto pack = bundledPack();
    for (const auto& file : pack->chapterOf(pack->finale())->levels) {
        const Board board = readLevel(file).takeBoard().value();
        EXPECT_TRUE(board.hasMinotaur() && board.hasSolidThread()) << file;
    }
}

TEST(Campaign, BeginsWithTheClassicMapAndKeepsToTrueMazesUntilOneSurprise) {
    std::vector<BundledLevel> first = campaign();
    first.resize(bundledPack()->chapters[0].levels.size());
    EXPECT_EQ(first[0].board().grid(), classicBoard().grid());
    EXPECT_EQ(first[0].board().header().strategy, recursiveProgram);
    for (const BundledLevel& level : first) {
        EXPECT_TRUE(level.board().isPlain()) << level.name;
        EXPECT_EQ(level.builds(), &level == &first.back()) << level.name;
    }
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
    EXPECT_LE(*std::max_element(grades.begin(), grades.begin() + 6), 2);
    EXPECT_GE(grades.back(), 4);
    EXPECT_GE(std::set(grades.begin(), grades.end()).size(), 4U);
}

TEST(Campaign, EachChapterHasItsOwnLookAndItsLines) {
    const auto pack = bundledPack();
    std::set<std::string> walls;
    for (const Chapter& chapter : std::span(pack->chapters).first(pack->chapters.size() - 1)) {
        const Art art = Art::load(CLEW_SOURCE_DIR "/assets", "dark", chapter.notes.scenery).value();
        EXPECT_TRUE(walls.insert(art[Ink::Wall].hex()).second) << chapter.name;
        for (const char* part : {"-top", "-mark", "-face", "-litter"})
            EXPECT_NE(art.sprite(chapter.notes.scenery + part, {}), "") << chapter.name;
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
    EXPECT_EQ(std::ranges::count(released, '\n'), 82);
    for (std::string_view rest = released; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        EXPECT_TRUE(ids.contains(line.substr(0, line.find(' ')))) << line;
    }
}

TEST(BundledLevels, KeepTheEndingsOfTheReleasedCampaign) {
    const std::string released = readFile(CLEW_SOURCE_DIR "/tests/levels/released-ids.txt").value();
    std::string ids;
    std::string_view rest = released;
    for (int level = 0; level < 62; ++level) {
        const std::string_view line = takeLine(rest);
        ids.append(ids.empty() ? "" : " ").append(line.substr(0, line.find(' ')));
    }
    EXPECT_EQ(bundledPack()->notes.earlier, ids);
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
            // Thawed, a solid thread has too many positions. On bare floor no shortest route meets its own
            // thread.
            const bool thaws = kind(Tile::Ice) && level.board().keys() == 0 && !level.board().hasMinotaur();
            const Board without = withFloorFor(thaws ? level.board().withLooseThread() : level.board(), kind);
            EXPECT_NE(flood(without).route, flood(level.board()).route) << level.name;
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
