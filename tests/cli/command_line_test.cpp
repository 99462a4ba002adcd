#include <gmock/gmock.h>

#include "cli/shell.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Application, HasAVersionAndHelpWithExamples) {
    const Shell shell;
    EXPECT_THAT(shell.run("clew --version").out, testing::MatchesRegex("clew [0-9.]+\n"));
    EXPECT_THAT(shell.run("clew --help").out, HasSubstr("\n  clew check levels/"));
    EXPECT_THAT(shell.run("clew replay --help").out, HasSubstr("Examples:\n  clew replay"));
}

TEST(Application, RefusesAWrongCall) {
    const Shell shell;
    for (const std::string call :
         {"solve", "solve missing", "solve .", "solve fork.maze --order UUDD", "solve fork.maze --start 1",
          "solve fork.maze --json --digits", "solve fork.maze --peek --no-peek",
          "solve fork.maze --start 1,1 --start 1,2", "replay - -", "check", "convert fork.maze --what"}) {
        const Outcome outcome = shell.run("clew " + call);
        EXPECT_EQ(outcome.status, 2) << call;
        EXPECT_EQ(outcome.out, "") << call;
        EXPECT_THAT(outcome.err, HasSubstr("error: ")) << call;
    }
}

TEST(Application, IgnoresNoArgument) {
    const Shell shell;
    shell.write("empty.maze", "");
    for (const auto& [call, complaint] : std::initializer_list<std::pair<std::string, std::string>>{
             {"--start 1,2 solve fork.maze", "--start is not part of the command"},
             {"--wall '#' check fork.maze", "--wall is not part of the command"},
             {"nofile solve fork.maze", "'nofile' is not part of the command"},
             {"solve fork.maze ++ more", "more"},
             {"solve fork.maze -- more", "more"},
             {"solve fork.maze convert shut.maze", "shut.maze"},
             {"solve fork.maze --exit 1,2 2,1", "2,1"},
             {"--exit 1,1", "none is named"},
             {". --wall 0", ". is a folder"},
             {"edit --start 1,1", "none is named"},
             {"edit new.maze --start 1,1", "new.maze is new"},
             {"edit empty.maze --wall 0", "empty.maze is new"},
             {"''", "PATH cannot be empty"},
             {"convert fork.maze -o ''", "cannot be empty"},
             {"convert fork.maze -o a -o b", "--output"},
             {"solve fork.maze --order UDLR --order RLDU", "--order"},
             {"solve fork.maze --peek=false", "peek"},
             {"solve fork.maze --wall '#' --wall Q", "no 'Q'"},
             {"render fork.maze -o a.svg --order UDLR", "need a search to show"}}) {
        // Were the call taken, no window could open and wait.
        const Outcome outcome = shell.run("SDL_VIDEODRIVER=none clew " + call);
        EXPECT_EQ(outcome.status, 2) << call;
        EXPECT_EQ(outcome.out, "") << call;
        EXPECT_THAT(outcome.err, HasSubstr(complaint)) << call;
    }
}

TEST(Application, RepeatedOptionsLeaveTheFileAlone) {
    EXPECT_EQ(Shell().run("clew convert --exit 0,1 --exit 0,3 --wall '#' shut.maze").out, "SE#E\n");
}

TEST(Application, TakesASymbolForAPlace) {
    EXPECT_EQ(Shell().run("echo '1 0 7 0 42' | clew convert - --start 7 --exit 42").out, "#.S.E\n");
}

TEST(Application, EndsQuietlyOnAClosedPipe) {
    const Shell shell;
    shell.write("long.maze", "S" + std::string(9000, '.') + "E");
    const Outcome outcome =
        shell.run("(clew solve long.maze --frames; echo $? >status) | head -n 1; cat status");
    EXPECT_EQ(outcome.out, "push 0 1 R 2\n0\n");
    EXPECT_EQ(outcome.err, "");
}

TEST(Application, ReportsLostOutput) {
    const Outcome outcome = Shell().run("clew solve fork.maze >/dev/full");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("No space left"));
}

TEST(Application, ColoursOnlyATerminalThatWantsIt) {
    const Shell shell;
    EXPECT_THAT(shell.onTerminal("clew solve fork.maze"), HasSubstr("\x1b[0;1;33m*"));
    EXPECT_THAT(shell.onTerminal("NO_COLOR=1 clew solve fork.maze"), HasSubstr("#S*E#"));
    EXPECT_THAT(shell.run("clew solve fork.maze").out, Not(HasSubstr("\x1b")));
}

TEST(Application, ShowsProgressOnlyOnATerminal) {
    // The level arrives only once the progress line has been seen, or after a long wait.
    const Shell shell;
    const std::string shown = shell
                                  .run(R"sh(
        script -qfec '(for i in $(seq 600); do grep -q "Checking[.]" log && break; sleep 0.1; done; cat fork.maze) | clew check -' log
    )sh")
                                  .out;
    EXPECT_THAT(shown, HasSubstr("\rChecking... "));
    EXPECT_THAT(shown, HasSubstr("\r\x1b[K<stdin>: 3 rows"));
    EXPECT_EQ(shell.run("(sleep 0.5; cat fork.maze) | clew check -").err, "");
}

TEST(Completion, OffersCommandsAndTheirOptions) {
    const Shell shell;
    shell.write("complete", R"sh(
        . "$1"/packaging/clew.bash
        COMP_WORDS=(clew "${@:2}") COMP_CWORD=$(($# - 1))
        _clew clew
        echo "${COMPREPLY[*]}"
    )sh");
    const auto offers = [&](const std::string& words) {
        return shell.run("bash complete '" CLEW_SOURCE_DIR "' " + words).out;
    };
    EXPECT_EQ(offers("''"), "solve replay check compare convert generate render edit watch\n");
    EXPECT_EQ(offers("--"), "--start --exit --wall --as-written --maze --help --version\n");
    EXPECT_EQ(offers("convert --"), "--start --exit --wall --as-written --maze --output --digits --help\n");
    EXPECT_EQ(offers("solve f --a"), "--as-written --algorithm --all-orders\n");
    EXPECT_EQ(offers("generate --style k"), "kruskal\n");
}

TEST(RunScript, NamesALibraryThatIsTooOld) {
    const Shell shell;
    shell.write("old/sdl2-config.cmake", "");
    shell.write("old/sdl2-config-version.cmake", "set(PACKAGE_VERSION 2.0.20)");
    // The stand-ins keep ./run from installing anything.
    const Outcome outcome = shell.run("from='" CLEW_SOURCE_DIR R"sh('
        cp "$from/run" "$from/CMakeLists.txt" . && ln -s /bin/true old/apt-get && ln -s /bin/true old/sudo &&
        PATH="$PWD/old:$PATH" SDL2_ROOT="$PWD/old" ./run build
    )sh");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("SDL2 2.0.20 is too old: Clew needs 2.26 or later\n"));
    EXPECT_THAT(outcome.err, Not(HasSubstr("these packages")));
}

TEST(Application, TakesANameInBracketsAsItIs) {
    const Outcome outcome = Shell().run("cp fork.maze '[a,b]'; clew check '[a,b]' --wall '#' '[]' fork.maze");
    EXPECT_THAT(outcome.out, HasSubstr("[a,b]: 3 rows"));
    EXPECT_THAT(outcome.out, HasSubstr("3 files checked: 1 error"));
}

}  // namespace
}  // namespace clew::test
