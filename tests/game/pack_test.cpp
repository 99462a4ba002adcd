#include "game/pack.hpp"

#include <gtest/gtest.h>

#include "game/puzzle.hpp"
#include "support/boards.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

TEST(Pack, MakesChaptersOfFoldersInNaturalOrder) {
    const Scratch folder;
    for (const char* name : {"2-deep-water/10.maze", "2-deep-water/9.maze", "1-shore/a.maze", "README.md"}) {
        folder.write(name, "S.E\n");
    }
    const auto pack = Pack::open(folder.path());
    ASSERT_EQ(pack->chapters.size(), 2U);
    const auto second = pack->after(pack->chapters[0].levels[0]);
    EXPECT_EQ(second->filename(), "9.maze");
    EXPECT_EQ(pack->caption(*second), "Deep water · 1 of 2");
    EXPECT_EQ(pack->after(pack->chapters[1].levels[1]), std::nullopt);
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
