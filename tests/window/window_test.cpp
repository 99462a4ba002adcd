#include <csignal>

#include <fmt/format.h>

#include "window/real_window.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

constexpr const char* classicFile = CLEW_SOURCE_DIR "/levels/1-first-threads/1-the-first-thread.maze";

/// Its dead end reaches far enough from the ball's glow to show in its own colour.
constexpr const char* wellLevel = "#####\n#S.E#\n#.###\n#.###\n#.###\n#####\n";

TEST_F(RealWindow, PlaysALevelWithAHint) {
    start({folder().write("well.maze", wellLevel)}, "well");
    EXPECT_EQ(pixelsOf(Ink::DeadEndFill), 0);
    xdotool("key h h");
    EXPECT_TRUE(eventually([&] { return pixelsOf(Ink::DeadEndFill) > 2000; }));
    xdotool("key Right d");
    EXPECT_TRUE(prints("finished HRR score 8 solver 8 shortest 2 stars 1\n")) << output();
    EXPECT_EQ(game->stop(SIGTERM), 0) << output();
}

TEST_F(RealWindow, LosesNoneOf200QuickPresses) {
    start({folder().write("row.maze", "S" + std::string(199, '.') + "E\n")}, "row");
    xdotool("key --delay 5 --repeat 200 --repeat-delay 0 Right");
    EXPECT_TRUE(prints("finished " + std::string(200, 'R') + " score 200 ")) << output();
}

TEST_F(RealWindow, ResumesARunAfterAKill) {
    start({classicFile}, "The First Thread");
    xdotool("key Right Right Down");
    ASSERT_TRUE(savesIn("records", "RRD"));
    game->stop(SIGKILL);
    start({classicFile}, "The First Thread");
    xdotool("key Down Down Down Down Right Right");
    EXPECT_TRUE(prints("finished RRDDDDDRR ")) << output();
}

TEST_F(RealWindow, DrawsNamesPlayTestsAndSavesALevel) {
    start({"edit"}, "Editor");
    // The blank level's tiles are 36 pixels wide, and the middle of (0, 0) is here.
    const auto at = [](int row, int col) {
        return fmt::format(" mousemove {} {} ", 251 + 36 * col, 131 + 36 * row);
    };
    xdotool(at(1, 2) + "mousedown 1" + at(3, 2) + "mouseup 1");
    xdotool(at(11, 19) + "mousedown 1" + at(1, 3) + "mouseup 1");
    xdotool("mousemove 1140 80 click 1 type Hook");
    xdotool("key Return t");
    ASSERT_TRUE(shows("Hook - Clew"));
    xdotool("key Down Down Down Right Right Up Up Up");
    ASSERT_TRUE(shows("Finished")) << output();
    xdotool("key space Return ctrl+s");
    ASSERT_TRUE(shows("Save the level"));
    xdotool("key Return");
    ASSERT_TRUE(shows("Editor: Hook - "));
    EXPECT_EQ(game->stop(SIGTERM), 0) << output();

    EXPECT_EQ(statusOf({CLEW_PROGRAM, "check", "--json", userDataFolder() / "levels/hook.maze"}), 0);
    EXPECT_THAT(output(), HasSubstr("\"shortest\":8"));
}

TEST_F(RealWindow, OffersTheDraftBackAfterAKill) {
    start({"edit"}, "Editor");
    xdotool("key i space");
    ASSERT_TRUE(savesIn("drafts", "~"));
    game->stop(SIGKILL);
    start({}, "Restore your unsaved work?");
    xdotool("key Return");
    EXPECT_TRUE(eventually([&] { return pixelsOf(Ink::Ice) > 1200; }));
}

TEST_F(RealWindow, DrivesTheLab) {
    start({"watch", folder().write("well.maze", wellLevel)}, "Solver lab");
    const auto deadEndShows = [&](bool wanted) {
        return eventually([&] { return (pixelsOf(Ink::DeadEndFill) > 2000) == wanted; });
    };
    const std::array<std::pair<const char*, bool>, 7> script{
        {{"key b Right Right", true},
         {"key Left Left", false},
         {"key End", true},
         {"key Home", false},
         {"key space", true},
         {"mousemove 700 648 mousedown 1 mousemove 5 648 mouseup 1", false},
         {"mousemove 700 648 click 1", true}}};
    for (const auto& [input, wanted] : script) {
        xdotool(input);
        ASSERT_TRUE(deadEndShows(wanted)) << input;
    }
    xdotool("key v");
    EXPECT_TRUE(eventually([&] { return pixelsOf(Ink::Flood) > 2000; }));
}

TEST_F(RealWindow, PlaysWithoutAHomeFolderOrAnAudioDevice) {
    game.emplace(std::vector<std::string>{"env", "-u", "HOME", "-u", "XDG_DATA_HOME", "SDL_AUDIODRIVER=none",
                                          CLEW_PROGRAM, classicFile},
                 folder() / "game.txt");
    ASSERT_TRUE(shows("The First Thread"));
    xdotool("search --name Clew windowfocus --sync key Right Right Down Down Down Down Down Right Right");
    EXPECT_TRUE(prints("stars 3"));
    EXPECT_TRUE(prints("no home folder"));
}

TEST_F(RealWindow, SaysWhyItCannotStart) {
    EXPECT_EQ(
        statusOf({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER", CLEW_PROGRAM}),
        2);
    EXPECT_THAT(output(), HasSubstr("there is no display"));

    EXPECT_EQ(statusOf({CLEW_PROGRAM, folder().write("bad.maze", "#####\n#S1E#\n#####\n")}), 2);
    EXPECT_THAT(output(), HasSubstr("bad.maze:2:3"));

    std::filesystem::create_directory(folder() / "bin");
    std::filesystem::copy(CLEW_PROGRAM, folder() / "bin/clew");
    EXPECT_EQ(statusOf({folder() / "bin/clew"}), 2);
    EXPECT_THAT(output(), HasSubstr("files are missing"));
}

}  // namespace
}  // namespace clew::test
