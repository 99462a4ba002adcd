#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "formats/reader.hpp"
#include "game/folder.hpp"
#include "game/level_source.hpp"
#include "game/review.hpp"
#include "levels/explorer.hpp"
#include "maze/breadth_first.hpp"
#include "support/boards.hpp"

namespace clew::test {
namespace {

struct BundledLevel {
    /// The chapter's folder and the file, for messages.
    std::string name;
    std::string chapter;
    Reading reading;

    const Board& board() const { return reading.board.value(); }
};

/// In the order of play.
std::vector<BundledLevel> campaign() {
    std::vector<BundledLevel> levels;
    const Listing top = listFolder(CLEW_SOURCE_DIR "/levels").value();
    for (const auto& chapter : top.folders) {
        const Listing listing = listFolder(chapter).value();
        for (const auto& file : listing.levels) {
            levels.push_back({chapter.filename() / file.filename(), chapter.filename(), readLevel(file)});
        }
    }
    return levels;
}

struct TileKind {
    /// The chapter that brings it in.
    std::string_view chapter;
    bool (*matches)(Tile);
};

constexpr auto tileKinds = std::to_array<TileKind>({
    {"3-keys-and-doors", [](Tile tile) { return isKey(tile) || isDoor(tile); }},
    {"4-arrows", [](Tile tile) { return arrowOf(tile).has_value(); }},
    {"5-ice", [](Tile tile) { return tile == Tile::Ice; }},
    {"6-portals", isPortal},
});

bool has(const Board& board, const TileKind& kind) {
    return std::ranges::any_of(board.grid().tiles(), kind.matches);
}

TEST(Campaign, HasSixChaptersOfSixLevelsOrMore) {
    std::map<std::string, int> sizes;
    for (const BundledLevel& level : campaign()) ++sizes[level.chapter];
    const auto full = [](const char* chapter) { return testing::Pair(chapter, testing::Ge(6)); };
    EXPECT_THAT(sizes,
                testing::ElementsAre(full("1-first-threads"), full("2-the-dark"), full("3-keys-and-doors"),
                                     full("4-arrows"), full("5-ice"), full("6-portals")));
}

TEST(Campaign, BeginsWithTheClassicMap) {
    EXPECT_EQ(campaign().at(0).board().grid(), classicBoard().grid());
    EXPECT_EQ(campaign().at(0).board().header().strategy, recursiveProgram);
}

TEST(Campaign, EachLevelHasATitleOfItsOwnAndAShortNote) {
    std::set<std::string> titles{""};
    for (const BundledLevel& level : campaign()) {
        const Header& header = level.board().header();
        EXPECT_TRUE(titles.insert(header.title).second) << level.name;
        EXPECT_THAT(header.note.size(), testing::AllOf(testing::Gt(0U), testing::Le(90U))) << level.name;
    }
}

TEST(Campaign, EachLevelPassesTheCheckWithoutARemark) {
    for (const BundledLevel& level : campaign()) {
        EXPECT_TRUE(level.reading.diagnostics.empty()) << level.name;
        for (const Finding& finding : reviewing(level.board()).finish().findings) {
            ADD_FAILURE() << level.name << ": " << finding.message;
        }
    }
}

TEST(Campaign, EachLevelCanBeSolvedInFewerStepsThanTheSolverTakes) {
    for (const BundledLevel& level : campaign()) {
        const Par par = parOf(level.board());
        ASSERT_TRUE(par.shortest) << level.name;
        EXPECT_LT(*par.shortest, par.solverSteps) << level.name;
    }
}

TEST(Campaign, EachChapterUsesItsOwnIdeaAndNoTileOfALaterOne) {
    for (const BundledLevel& level : campaign()) {
        EXPECT_TRUE(level.chapter != "2-the-dark" || level.board().header().light) << level.name;
        for (const TileKind& kind : tileKinds) {
            if (level.chapter > kind.chapter) continue;
            EXPECT_EQ(has(level.board(), kind), level.chapter == kind.chapter) << level.name;
        }
    }
}

TEST(Campaign, EachKindOfTileInALevelChangesItsShortestRoute) {
    for (const BundledLevel& level : campaign()) {
        for (const TileKind& kind : tileKinds) {
            if (!has(level.board(), kind)) continue;
            EXPECT_NE(shortestLength(withFloorFor(level.board(), kind.matches)),
                      shortestLength(level.board()))
                << level.name << " does not need the tiles of " << kind.chapter;
        }
    }
}

TEST(Campaign, WinningInTheDarkTakesNoLuck) {
    for (const BundledLevel& level : campaign()) {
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
