// Packs in one file, and the facts about a level, through the commands.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/shell.hpp"

namespace clew::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(PackCommands, AFolderBecomesOneFileThatChecksAndSolvesTheSame) {
    const Shell shell;
    shell.write("bay/1-quay/chapter.ini", "scenery: sand\n");
    shell.write("bay/1-quay/rope.txt", "1111\n1021\n1111\n");
    shell.write("bay/2-sea/fog.maze", "light: 2\n\n.S..E\n");
    shell.write("bay/notes.txt", "Remember the fog.\n");
    EXPECT_EQ(shell.run("clew convert bay -o bay.pack").status, 0);

    json folder = json::parse(shell.run("clew check bay --json").out);
    json file = json::parse(shell.run("clew check bay.pack --json").out);
    EXPECT_EQ(folder["skipped"], json{"bay/notes.txt"});
    ASSERT_EQ(file["files"].size(), 2U);
    EXPECT_EQ(file["files"][1]["maze"], 2);
    EXPECT_EQ(file["files"][1]["solver_steps"], folder["files"][1]["solver_steps"]);
    EXPECT_EQ(shell.run("clew solve bay.pack --maze 2").out, shell.run("clew solve bay/2-sea/fog.maze").out);
    EXPECT_THAT(shell.run("clew solve bay.pack").err, HasSubstr("--maze, from 1 to 2"));
}

TEST(PackCommands, ConvertNeverLosesAPackOrAnotherFile) {
    const Shell shell;
    const std::string pack = "[pack]\n[level]\nS.E\n";
    shell.write("one.pack", pack);
    shell.write("shut/a.maze", "S#E\n");
    shell.write("bay/a.maze", "S.E\n");
    for (const char* call : {"one.pack -o one.pack", "fork.maze -o one.pack", "bay -o fork.maze",
                             "bay --digits", "bay -o bay/all.pack", "shut"})
        EXPECT_EQ(shell.run(std::string("clew convert ") + call).status, 2) << call;
    EXPECT_EQ(contentsOf(shell / "one.pack"), pack);
}

TEST(PackCommands, ProseIsSkippedOnlyInAFolderAndUnlessItIsNamedAsALevel) {
    const Shell shell;
    shell.write("bay/notes.txt", "Remember the fog.\n");
    EXPECT_THAT(shell.run("clew check bay").err, HasSubstr("holds no level files"));
    EXPECT_EQ(shell.run("clew check bay/notes.txt").status, 1);
    shell.write("bay/a.maze", "S.E\n");
    EXPECT_EQ(shell.run("clew check bay").status, 0);
    shell.write("bay/notes.maze", "Remember the fog.\n");
    EXPECT_EQ(shell.run("clew check bay").status, 1);
}

TEST(FactCommands, NameTheDoorThatAGapMakesPointless) {
    const Shell shell;
    shell.write("gap.maze", "aS..\n#A.E\n");
    json facts = json::parse(shell.run("clew check gap.maze --json").out)["files"][0];
    EXPECT_EQ(facts["unused"], json{"A"});
    EXPECT_EQ(facts["shortest_routes"], 2);
    EXPECT_THAT(shell.run("clew check gap.maze").out, HasSubstr("can do without door A"));
    EXPECT_THAT(shell.run("clew solve gap.maze --shortest").out, testing::StartsWith("aS*+\n#A*E\n"));
    EXPECT_THAT(shell.run("clew solve gap.maze --json --order RDLU").out,
                HasSubstr(R"("shortest_route":"RRD")"));
    EXPECT_EQ(
        shell.run("clew render gap.maze --shortest -o a.svg; clew render gap.maze -o b.svg; cmp a.svg b.svg")
            .status,
        1);
    EXPECT_EQ(shell.run("clew render shut.maze --shortest -o a.svg").status, 1);
}

}  // namespace
}  // namespace clew::test
