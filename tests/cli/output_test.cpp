// What a command may replace, and what it may leave out.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cli/shell.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

class Output : public testing::Test, public Shell {
protected:
    void expectRefused(const std::string& call, const std::string& file) const {
        const std::string before = contentsOf(path() / file);
        const Outcome outcome = run("clew " + call + " -o " + file);
        EXPECT_EQ(outcome.status, 2) << call;
        EXPECT_THAT(outcome.err, HasSubstr("would lose")) << call;
        EXPECT_EQ(contentsOf(path() / file), before) << call;
    }
};

TEST_F(Output, GenerateReplacesAnyMazeOfItsOwnUntilThatIsChanged) {
    for (const std::string options :
         {"--size 15x15 --format python --peek", "--size 15x15 --format digits", "--size 15x15 --classic",
          "--size 21x21 --keys 1 --light 3 --loops 20", "--style ice --difficulty easy"}) {
        ASSERT_EQ(run("rm -f out; clew generate --seed 1 -o out " + options).status, 0) << options;
        const std::string first = contentsOf(path() / "out");
        EXPECT_EQ(run("clew generate --seed 2 -o out " + options).status, 0) << options;
        EXPECT_NE(contentsOf(path() / "out"), first);
        write("out", first + "def solve(): pass\n");
        expectRefused("generate --seed 1 " + options, "out");
    }
    run("clew generate --size 9x9 | sed '$s/#/./' >edited.maze");
    expectRefused("generate --size 9x9", "edited.maze");
    expectRefused("generate --size 9x9", "fork.maze");
}

TEST_F(Output, RenderReplacesItsOwnPicturesAndNothingElse) {
    for (const std::string name : {"a.png", "a.gif", "a.svg", "a.html"}) {
        EXPECT_EQ(
            run(fmt::format(
                    "clew render fork.maze -o {0} && clew render fork.maze --order UDLR --solution -o {0}",
                    name))
                .status,
            0)
            << name;
        write(name, "<p>My page</p>\n" + contentsOf(path() / name));
        expectRefused("render fork.maze", name);
    }
    run("clew render fork.maze -o scan.png; ln -s scan.png link.png");
    for (const std::string call : {"render scan.png", "render link.png", "render - <scan.png"})
        expectRefused(call, "scan.png");
}

TEST_F(Output, ConvertReplacesOnlyWhatClewWrote) {
    for (const std::string text : {"", "title: Old\n\nS..E\n", "1 1 1 1\n1 0 2 1\n1 1 1 1\n"}) {
        write("out", text);
        EXPECT_EQ(run("clew convert shut.maze -o out && cat out").out, "S.#E\n") << text;
    }
    write("out", "[[2,0,3],\n[1,1,1]]\n");
    expectRefused("convert shut.maze", "out");

    write("bay/a.maze", "S.E\n");
    EXPECT_EQ(run("clew convert bay -o bay.pack && cp fork.maze bay && clew convert bay -o bay.pack").status,
              0);
    write("bay.pack", "Dear class,\n" + contentsOf(path() / "bay.pack"));
    expectRefused("convert bay", "bay.pack");
}

TEST_F(Output, APackIsNeverMadeWithoutAChapterThatCannotBeRead) {
    write("bay/1-quay/a.maze", "S.E\n");
    write("bay/2-sea/b.maze", "S..E\n");
    write("bay/2-sea/chapter.ini", "title: Sea\n");
    write("elsewhere/3-sky/c.maze", "S...E\n");
    // Root may read anything, unless it gives that up.
    const std::string asUser =
        "ln -sfn ../elsewhere/3-sky bay/3-sky; [ $(id -u) != 0 ] || as='setpriv --bounding-set "
        "-dac_override,-dac_read_search'; ";
    for (const std::string shut : {"bay/2-sea", "bay/2-sea/chapter.ini", "bay/2-sea/b.maze", "elsewhere"}) {
        for (const std::string call : {"convert bay -o out.pack", "render bay -o out.html"}) {
            const Outcome outcome = run(
                fmt::format("{0}chmod 0 {1}; $as clew {2}; status=$?; chmod 700 {1}; ls out.*; exit $status",
                            asUser, shut, call));
            EXPECT_EQ(outcome.status, 2) << shut << ' ' << call;
            EXPECT_THAT(outcome.err,
                        testing::AnyOf(HasSubstr("Permission denied"), HasSubstr("cannot be played")));
            EXPECT_EQ(outcome.out, "");
        }
    }
}

}  // namespace
}  // namespace clew::test
