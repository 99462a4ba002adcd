// Building levels and the Minotaur, through the commands.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/shell.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view yardText = "walls: 2\n\nS....\n.#.#.\n..E#.\n";

TEST(BuildingCommands, SolveGivesTheBestWallsAndReplayScoresThem) {
    const Shell shell;
    shell.write("yard.maze", yardText);
    EXPECT_THAT(shell.run("clew solve yard.maze --json").out, HasSubstr(R"("best":8,"best_walls":[[2,1]])"));
    for (const char* run : {"2,1", "'(2, 1)'", "2,1 0,4", "finished 2,1 solver 8 unbuilt 4 best 8 stars 3"}) {
        const Outcome replayed = shell.run(std::string("clew replay yard.maze --json ") + run);
        EXPECT_EQ(replayed.out,
                  "{\"finished\":true,\"solver_steps\":8,\"unbuilt\":4,\"best\":8,\"stars\":3}\n")
            << run;
        EXPECT_EQ(replayed.status, 0);
    }
    EXPECT_EQ(shell.run("clew replay yard.maze ''").status, 1);
    EXPECT_THAT(shell.run("clew replay yard.maze '2,1 0,2' --json").out, HasSubstr(R"("solver_steps":null)"));
    EXPECT_THAT(shell.run("printf 'walls: 1\\nS.#E' | clew solve - --json").out,
                HasSubstr(R"("best":null,"best_walls":null)"));
}

TEST(BuildingCommands, ReplayNamesTheWallThatIsNotAllowed) {
    const Shell shell;
    shell.write("yard.maze", yardText);
    for (const auto& [run, cause] : {std::pair{"0,1 0,2 0,3", "'0,3' is a wall too many"},
                                     {"0,1 0,1", "given twice"},
                                     {"0,0", "cannot take a wall"},
                                     {"0,99999999999", "outside the grid"},
                                     {"RRDD", "not a wall's ROW,COL"},
                                     {"1", "not a wall's"}}) {
        const Outcome refused = shell.run(std::string("clew replay yard.maze '") + run + "'");
        EXPECT_EQ(refused.status, 2) << run;
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
}

TEST(PuzzleCommands, NameEachLimit) {
    const Shell shell;
    const std::vector<std::pair<std::string, std::string>> levels{
        {"walls: 5\nS.E", "from 1 to 4"},
        {"walls: 0\nS.E", "from 1 to 4"},
        {"walls: 1\nlight: 2\nS.E", "cannot be dark"},
        {"walls: 1\nS.EM", "cannot have the Minotaur"},
        {"walls: 4\nSE" + std::string(151, '.'), "limited to 150 tiles of floor and ice, and this has 151"},
        {"MSE.M", "2 Minotaurs"},
        {"MSE" + std::string(63, '.'), "limited to 65 tiles a side"}};
    for (const auto& [level, cause] : levels) {
        shell.write("level.maze", level);
        const Outcome refused = shell.run("clew solve level.maze");
        EXPECT_EQ(refused.status, 2) << level;
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
}

TEST(PuzzleCommands, CheckWarnsOfALevelThatIsNoPuzzle) {
    const Shell shell;
    EXPECT_THAT(shell.run("printf 'walls: 1\\nS.E' | clew check -").err, HasSubstr("best equals unbuilt"));
    EXPECT_THAT(shell.run("printf 'M#.S.E' | clew check -").err, HasSubstr("the Minotaur changes nothing"));
    for (const char* style : {"ice", "minotaur", "building"}) {
        const Outcome checked = shell.run(std::string("clew generate --seed 1 --difficulty easy --style ") +
                                          style + " | clew check -");
        EXPECT_EQ(checked.err, "") << style;
        EXPECT_EQ(checked.status, 0);
    }
}

TEST(PuzzleCommands, SayWhatTheMinotaurAndTheWallsHaveToDoWithIt) {
    const Shell shell;
    EXPECT_THAT(shell.run("echo S.M.E | clew check -").err, HasSubstr("the Minotaur catches every run"));
    EXPECT_THAT(shell.run("echo 'S.M#E' | clew check -").err, HasSubstr("no exit can be reached"));
    EXPECT_THAT(shell.run("echo M....S..E | clew replay - LLU").out, HasSubstr("Ignored      2 moves"));
    shell.write("level.maze", yardText);
    EXPECT_THAT(shell.run("clew render level.maze -o a.svg && cat a.svg").out,
                HasSubstr("Place 2 walls to slow the solver, which tries down, right, up, left."));
}

TEST(PuzzleCommands, ConvertKeepsBothKindsAndDigitsRefuseThem) {
    const Shell shell;
    for (const std::string_view level : {yardText, std::string_view("M#.S.E\n")}) {
        shell.write("level.maze", level);
        EXPECT_EQ(shell.run("clew convert level.maze").out, level);
        EXPECT_EQ(shell.run("clew convert level.maze --digits").status, 2);
    }
}

TEST(PuzzleCommands, ReplayTakesTheWholeLineOfAWalkToo) {
    const Shell shell;
    EXPECT_EQ(shell.run("echo S.E | clew replay - finished RR score 2 solver 2 shortest 2 stars 3").status,
              0);
}

}  // namespace
}  // namespace clew::test
