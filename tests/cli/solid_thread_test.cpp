// The solid thread, through the commands.

#include <gmock/gmock.h>

#include "cli/shell.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view rinkText =
    "thread: solid\n\n########\n#~~~~~##\n##~E#~~#\n#~S~~~~#\n#~#~~~~#\n#~~~~~~#\n########\n";

class ThreadCommands : public testing::Test, public Shell {
protected:
    ThreadCommands() { write("rink.maze", rinkText); }
    std::string allOf(const std::string& command) const { return run(command + " 2>&1").out; }
};

TEST_F(ThreadCommands, EachAlgorithmKeepsToTheThread) {
    for (const std::string algorithm : {"backtracker", "breadth-first", "a-star"})
        EXPECT_THAT(allOf("clew solve rink.maze --json --algorithm " + algorithm),
                    HasSubstr(R"("route":"LDRULDLU")"))
            << algorithm;
    EXPECT_THAT(allOf("clew solve rink.maze --algorithm wall-follower"), HasSubstr("stuck"));
    EXPECT_THAT(allOf("clew replay rink.maze LDRULDLU --json"), HasSubstr(R"("stars":3)"));
}

TEST_F(ThreadCommands, NoMarkStaysWhereTheThreadWasTakenUp) {
    EXPECT_THAT(allOf("clew solve rink.maze --digits"), testing::AllOf(HasSubstr("2"), Not(HasSubstr("3"))));
}

TEST_F(ThreadCommands, ItSurvivesConvertAPackAndAPictureButNotDigits) {
    EXPECT_EQ(allOf("clew convert rink.maze"), rinkText);
    EXPECT_EQ(allOf("clew render rink.maze --solution -o rink.png && clew convert rink.png"), rinkText);
    write("bay/rink.maze", rinkText);
    EXPECT_THAT(allOf("clew convert bay -o bay.pack && clew solve bay.pack --maze 1 --json"),
                HasSubstr(R"("steps":40)"));
    EXPECT_THAT(allOf("clew convert rink.maze --digits"), HasSubstr("its solid thread"));
}

TEST_F(ThreadCommands, CheckNamesWhatIsWrong) {
    const auto checked = [this](const std::string& text) {
        write("a.maze", text);
        return allOf("clew check a.maze");
    };
    std::string hall = "thread: solid\nS......E\n";
    for (int row = 0; row < 7; ++row) hall += "........\n";
    EXPECT_THAT(checked(hall), testing::AllOf(HasSubstr("200,000 positions"), HasSubstr("add walls or ice")));
    EXPECT_THAT(checked("thread: Solid\n.S.E\n"), HasSubstr("the solid thread changes nothing"));
    EXPECT_THAT(checked("thread: solid\na.S.AE\n"), HasSubstr("the solid thread blocks every run"));
    EXPECT_THAT(checked("thread: stiff\n.S.E\n"), HasSubstr("write solid or loose"));
    EXPECT_THAT(checked("thread: solid\nwalls: 1\n.S.E\n"), HasSubstr("cannot have a solid thread"));
    EXPECT_THAT(checked(std::string(rinkText)), Not(HasSubstr("warning:")));
}

}  // namespace
}  // namespace clew::test
