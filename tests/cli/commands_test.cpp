#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/shell.hpp"

namespace clew::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

TEST(SolveCommand, PrintsJson) {
    const Shell shell;
    const Outcome solved = shell.run(R"(echo E.S.E | clew solve - --json)");
    EXPECT_EQ(solved.status, 0);
    EXPECT_EQ(json::parse(solved.out), json::parse(R"({"rows": 1, "cols": 5, "start": [0, 2],
        "exits": [[0, 0], [0, 4]], "order": "DRUL", "peek": false, "solved": true, "steps": 2, "route": "RR",
        "dead_ends": 0, "shortest": 2, "shortest_route": "RR"})"));

    const Outcome shut = shell.run("clew solve shut.maze --json");
    EXPECT_EQ(shut.status, 1);
    EXPECT_THAT(shut.out, AllOf(HasSubstr(R"("route":null)"), HasSubstr(R"("shortest":null)")));
    EXPECT_EQ(json::parse(shut.out)["steps"], 2);
}

TEST(SolveCommand, SaysWhenThereIsNoWayOut) {
    const Shell shell;
    EXPECT_THAT(shell.run("clew solve shut.maze").out, HasSubstr("Sx#E\n\nThere is no way out."));
    EXPECT_EQ(shell.run("clew solve shut.maze --digits").out, "3\t3\t1\t0\n");
}

TEST(SolveCommand, MarksATileThatIsBothAsRoute) {
    // With the key, the solver runs into a dead end over tiles that are on its stack without it.
    const Shell shell;
    shell.write("key.maze", "a.S\nA##\nE##\n");
    EXPECT_EQ(shell.run("clew solve key.maze --digits --order RLDU").out, "2\t2\t2\n2\t1\t1\n2\t1\t1\n");
}

TEST(SolveCommand, OptionsOverrideTheHeader) {
    const Shell shell;
    shell.write("peek.maze", "peek: yes\nES.\n");
    const auto steps = [&](const std::string& options) {
        return json::parse(shell.run("clew solve peek.maze --json " + options).out)["steps"];
    };
    EXPECT_EQ(steps(""), 1);
    EXPECT_EQ(steps("--no-peek"), 3);
    EXPECT_EQ(steps("--no-peek --order lrud"), 1);
    EXPECT_EQ(steps("--start 0,2"), 2);
}

TEST(SolveCommand, TakesNoMemoryForPositionsThatItNeverReaches) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "the sanitizer reserves terabytes";
#endif
    const Shell shell;
    std::string level = "SabcdE" + std::string(2043, '#') + '\n';
    for (int row = 1; row < 2049; ++row) level += std::string(2049, '#') + '\n';
    shell.write("keys.maze", level);
    EXPECT_THAT(shell.run("ulimit -v 300000; clew solve keys.maze --json").out, HasSubstr(R"("shortest":5)"));
}

TEST(SolveCommand, TracesEachStep) {
    const Shell shell;
    EXPECT_EQ(shell.run("clew solve fork.maze --trace").out,
              "push 2 1 D 2\npop 2 1 D 1\npush 1 2 R 2\npush 1 3 R 3\n");
    EXPECT_EQ(shell.run("clew solve shut.maze --trace --frames").out,
              "push 0 1 R 2\nS*#E\npop 0 1 R 1\nSx#E\n");
    EXPECT_EQ(shell.run("clew solve shut.maze --frames --digits").out,
              "push 0 1 R 2\n2\t2\t1\t0\npop 0 1 R 1\n2\t3\t1\t0\n");
}

TEST(SolveCommand, ComparesAllOrders) {
    const json orders = json::parse(Shell().run("clew solve fork.maze --all-orders --json").out)["orders"];
    ASSERT_EQ(orders.size(), 24U);
    for (const json& row : orders) {
        const std::string order = row["order"];
        EXPECT_EQ(row["steps"], order.find('D') < order.find('R') ? 4 : 2) << order;
    }
}

TEST(ReplayCommand, TakesMovesFromAnywhere) {
    const Shell shell;
    shell.write("run.txt", "h r\r\nr\n");
    for (const char* call : {"clew replay fork.maze hrRLL --json", "clew replay fork.maze @run.txt --json",
                             "clew replay fork.maze - --json <run.txt"}) {
        const Outcome outcome = shell.run(call);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(json::parse(outcome.out),
                  json::parse(R"({"finished": true, "steps": 2, "hint_cost": 2, "score": 4,
            "solver_steps": 4, "shortest": 2, "stars": 1, "best_way": "", "slips": []})"));
    }
    EXPECT_EQ(shell.run("clew replay fork.maze ''").status, 1);
}

TEST(ReplayCommand, PointsAtABadLetter) {
    const Outcome outcome = Shell().run("clew replay fork.maze RRx");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("MOVES:1:3: error: 'x' is not a move"));
}

TEST(CheckCommand, CarriesOnPastBadFiles) {
    const Shell shell;
    shell.write("a pack/迷宫/2.maze", "#S1E\n");
    shell.write("a pack/README.md", "Not a level.\n");
    const Outcome outcome = shell.run("clew check missing 'a pack' shut.maze fork.maze");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("missing: error: cannot read"),
                                   HasSubstr("a pack/迷宫/2.maze:1:3: error: portal"),
                                   HasSubstr("shut.maze:1:4: error: there is no way out")));
    EXPECT_EQ(outcome.out,
              "fork.maze: 3 rows by 5 columns, solver steps 4, shortest 2, dead ends 1, forks 0\n"
              "  difficulty 1, shortest routes 1\n"
              "4 files checked: 3 errors, 0 warnings\n");
    EXPECT_EQ(shell.run("mkdir empty; clew check empty").status, 1);
}

TEST(CheckCommand, FollowsLinkedFoldersButNotRoundInCircles) {
    const Shell shell;
    shell.write("elsewhere/shut.maze", "S#E\n");
    shell.write("pack/one/deep/open.maze", "E.S.\n");
    const Outcome outcome = shell.run("ln -s ../elsewhere pack/two; ln -s .. pack/one/back; clew check pack");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("pack/two/shut.maze"));
    EXPECT_THAT(outcome.out, HasSubstr("2 files checked: 1 error"));
}

TEST(CheckCommand, PrintsJsonAndPassesWithWarnings) {
    const Shell shell;
    shell.write("odd\xff.maze", "titel: x\n#S.E\n");
    const Outcome outcome = shell.run("clew check odd*.maze --json");
    EXPECT_EQ(outcome.status, 0);
    const json report = json::parse(outcome.out);
    EXPECT_EQ(report["warnings"], 2);
    EXPECT_EQ(report["files"][0]["shortest"], 2);
    EXPECT_EQ(report["files"][0]["problems"][0]["advice"], "did you mean 'title'?");
}

TEST(ConvertCommand, WritesAFileOrStandardOutput) {
    const Shell shell;
    shell.write("m.csv", "Mine,,\r\n1,1,1\r\n2,0,3\r\n");
    EXPECT_EQ(shell.run("clew convert m.csv -o m.maze").status, 0);
    EXPECT_EQ(contentsOf(shell / "m.maze"), "title: Mine\n\n###\nS.E\n");
    EXPECT_EQ(shell.run("echo first; clew convert shut.maze -o /dev/stdout").out, "first\nS.#E\n");
}

TEST(ConvertCommand, WritesToADescriptorWhereTheShellHasGotTo) {
    const Shell shell;
    for (const std::string name : {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link"}) {
        const std::string convert = "clew convert shut.maze -o " + name;
        EXPECT_EQ(
            shell.run("ln -sf /dev/stdout link; { echo first; " + convert + "; echo last; } >out; cat out")
                .out,
            "first\nS.#E\nlast\n")
            << name;
    }
}

TEST(ConvertCommand, LeavesTheOldFileWhenItCannotFinish) {
    const Shell shell;
    shell.write("out/old", "S.E\n");
    shell.write("wide.maze", "S~E" + std::string(9000, '.'));
    EXPECT_EQ(shell.run("clew convert wide.maze --digits -o out/old").status, 2);
    const Outcome full = shell.run("ulimit -f 1; clew convert wide.maze -o out/old");
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, HasSubstr("out/old: error: cannot write"));
    EXPECT_EQ(shell.run("ls -A out; cat out/old").out, "old\nS.E\n");
}

TEST(ConvertCommand, ReplacesNoFileThatHoldsMoreThanAMaze) {
    const Shell shell;
    shell.run("touch notes; ln -s notes link");
    for (const std::string text :
         {"```\n#S.E#\n```\nRemember the milk.\n",
          "# My notes\nThis one is hard.\n```\n#S.E#\n#####\n#####\n```\n",
          "int m[2][3] = {{2,0,3},\n{1,1,1}};\nint main() {}\n", "// By Ada\n[[2,0,3],\n[1,1,1]]\n",
          "[[2,0,3], # the way\n[1,1,1]]\n", "[[2,0,3 /* out */],\n[1,1,1]]\n", "title: a\ntitle: b\nS.E\n",
          "1PC0E1\n", "Try this one\n```\n#S.E#\n#####\n#####\n```\n"}) {
        for (const std::string call : {"notes -o notes", "notes -o ./notes", "notes -o link", "link -o notes",
                                       "- -o notes <notes", "fork.maze -o notes"}) {
            shell.write("notes", text);
            const Outcome outcome = shell.run("clew convert " + call);
            EXPECT_EQ(outcome.status, 2) << call << '\n' << text;
            EXPECT_THAT(outcome.err, HasSubstr("would lose what")) << call << '\n' << text;
            EXPECT_EQ(contentsOf(shell / "notes"), text) << call;
        }
    }
    for (const std::string text : {"Remember the milk.\n", "My best so far\n#S.E#\n#####\n#####\n"}) {
        shell.write("notes", text);
        EXPECT_EQ(shell.run("clew convert fork.maze -o notes").status, 2) << text;
        EXPECT_EQ(contentsOf(shell / "notes"), text);
    }
    shell.write("gold", "#S.$.E#\n");
    EXPECT_THAT(shell.run("clew convert gold --wall '#' -o gold").err, HasSubstr("would lose"));
    shell.write("titled", "title: Mine\n####\n#SE#\n####\n");
    for (const std::string call : {"titled", "- <titled"}) {
        EXPECT_THAT(shell.run("clew convert --digits -o titled " + call).err,
                    HasSubstr("would lose its header"));
    }
    EXPECT_THAT(contentsOf(shell / "titled"), HasSubstr("Mine"));
}

TEST(ConvertCommand, ReplacesItsInputWhereNothingIsLost) {
    const Shell shell;
    shell.write("m.csv", "Mine,,\r\n0,0,0\r\n2,1,3\r\n");
    EXPECT_EQ(shell.run("clew convert m.csv --wall 0 -o m.csv && cat m.csv").out,
              "title: Mine\n\n###\nS.E\n");
}

}  // namespace
}  // namespace clew::test
