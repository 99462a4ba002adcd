#include "game/library/pack.hpp"

#include <gmock/gmock.h>

#include "game/library/folder.hpp"
#include "game/library/level_source.hpp"
#include "game/session/puzzle.hpp"
#include "game/view/miniature.hpp"
#include "support/boards.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

TEST(Pack, MakesChaptersOfFoldersInNaturalOrder) {
    const Scratch folder;
    for (const char* name : {"2-deep-water/10.maze", "2-deep-water/9.maze", "1-shore/a.maze", "README.md"}) {
        folder.write(name, "S.E\n");
    }
    const auto pack = Pack::opening(folder.path()).finish();
    ASSERT_EQ(pack->chapters.size(), 2U);
    const auto second = pack->after(pack->chapters[0].levels[0]);
    EXPECT_EQ(second->filename(), "9.maze");
    EXPECT_EQ(pack->caption(*second), "Deep water · 1 of 2");
    EXPECT_EQ(pack->after(pack->chapters[1].levels[1]), std::nullopt);
}

TEST(Pack, HasLevelsAtAnyDepthAndBehindLinks) {
    const Scratch folder;
    for (const char* name : {"pack/top.maze", "pack/1-sea/2-deep/a.maze", "elsewhere/b.maze"})
        folder.write(name, "S.E\n");
    std::filesystem::create_directory_symlink("../elsewhere", folder / "pack/2-linked");
    std::filesystem::create_directory_symlink("..", folder / "pack/1-sea/loop");
    const auto pack = Pack::opening(folder / "pack").finish();
    const auto named = [](const char* name) { return testing::Field(&Chapter::name, name); };
    EXPECT_THAT(pack->chapters, testing::ElementsAre(named("Pack"), named("Sea / Deep"), named("Linked")));
}

TEST(ListFolder, GivesLevelsInNaturalOrder) {
    const Scratch scratch;
    for (const char* name : {"10.maze", "2.maze", "003.txt", "b", "A.csv", "notice.maze", ".hidden.maze",
                             "README.md", "LICENSE", "shot.PNG", "2.maze~", "more/1.maze", ".git/x"}) {
        scratch.write(name, "");
    }
    const FolderContents listing = listFolder(scratch.path()).value();
    EXPECT_THAT(listing.levels,
                testing::ElementsAre(scratch / "2.maze", scratch / "003.txt", scratch / "10.maze",
                                     scratch / "A.csv", scratch / "b", scratch / "notice.maze"));
    EXPECT_THAT(listing.folders, testing::ElementsAre(scratch / "more"));
    EXPECT_FALSE(listFolder(scratch / "missing"));
}

TEST(ReadLevel, RefusesWhatIsNoFileOfText) {
    const Scratch scratch;
    EXPECT_THAT(render(readLevel(scratch.path()).diagnostics), testing::HasSubstr("a folder"));
    EXPECT_THAT(render(readLevel("/dev/zero").diagnostics), testing::HasSubstr("not a text file"));
}

TEST(Miniature, IsASmallLevelItselfAndALargeOneShrunk) {
    const Board small = classicBoard();
    const Miniature whole(small);
    EXPECT_EQ(*whole.scene().grid, small.grid());

    Grid grid(2048, 1024);
    grid.set({0, 0}, Tile::Start);
    grid.set({2047, 1023}, Tile::Exit);
    const Miniature shrunk(Board::make({{.light = 3}, grid}).value());
    EXPECT_EQ(std::pair(shrunk.scene().grid->rows(), shrunk.scene().grid->cols()), std::pair(512, 256));
    EXPECT_THAT(shrunk.exits(), testing::ElementsAre(Cell{511, 255}));
    EXPECT_TRUE(shrunk.scene().dark);
}

TEST(LevelId, DependsOnWhatDecidesAScoreAndNothingElse) {
    const Level level = classicBoard().level();
    const auto idWith = [&](Header header) { return levelId({std::move(header), level.grid}); };
    EXPECT_EQ(levelId(level), "d84933c5a6b0f16c");
    EXPECT_EQ(idWith({.title = "Renamed", .note = "Advice"}), levelId(level));
    EXPECT_NE(idWith({.light = 3}), levelId(level));
    EXPECT_NE(idWith({.strategy = stackProgram}), levelId(level));
    EXPECT_NE(levelId({.grid = gridOf({"S.", ".E"})}), levelId({.grid = gridOf({"S..E"})}));
}

}  // namespace
}  // namespace clew::test
