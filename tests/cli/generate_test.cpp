#include <gmock/gmock.h>

#include "cli/shell.hpp"
#include "game/library/level_source.hpp"

namespace clew::test {
namespace {

TEST(GenerateCommand, WritesTheLevelAskedFor) {
    const Shell shell;
    const Outcome made = shell.run(
        "clew generate --size 30x13 --style Rooms --seed 7 --keys 2 --light 4 -o new.maze && clew check "
        "new.maze");
    EXPECT_EQ(made.status, 0);
    EXPECT_EQ(made.err, "");
    const Board board = readLevel(shell / "new.maze").takeBoard().value();
    EXPECT_EQ(board.grid().cols(), 30);
    EXPECT_EQ(board.grid().rows(), 13);
    EXPECT_EQ(board.header().title, "Rooms 7");
    EXPECT_EQ(board.header().light, 4);
    EXPECT_EQ(board.keys(), 0b11);
}

TEST(GenerateCommand, RecordsTheCommandThatMakesTheMazeAgain) {
    const Shell shell;
    const std::string level =
        shell.run("clew generate --size 31x15 --style prim --loops 40% --keys 1 --light 3").out;
    const Header header = readLevelText(level, "level").takeBoard().value().header();
    EXPECT_EQ(shell.run(header.comments.at(0)).out, level);
}

TEST(GenerateCommand, PicksAnotherSeedEachTime) {
    const Outcome kinds =
        Shell().run("for i in 1 2 3; do clew generate --size 9x9 | head -n 1; done | uniq | wc -l");
    EXPECT_GT(std::stoi(kinds.out), 1);
}

TEST(GenerateCommand, NamesWhatIsWrongWithACall) {
    const Shell shell;
    for (const auto& [options, cause] : {std::pair{"", "--size is required"},
                                         {"--size 9", "WxH"},
                                         {"--size 9x9x9", "WxH"},
                                         {"--size 99999999999x9", "10001"},
                                         {"--size 4x9", "too small"},
                                         {"--size 9x9 --style cave", "caves"},
                                         {"--size 9x9 --seed 18446744073709551616", "--seed"},
                                         {"--size 9x9 --loops 0.5", "percentage"},
                                         {"--size 9x9 --keys 5", "0 to 4 keys"},
                                         {"--size 9x9 --light 0", "1 to 100"}}) {
        const Outcome refused = shell.run(std::string("clew generate ") + options);
        EXPECT_EQ(refused.status, 2) << options;
        EXPECT_EQ(refused.out, "") << options;
        EXPECT_THAT(refused.err, testing::HasSubstr(cause));
    }
}

}  // namespace
}  // namespace clew::test
