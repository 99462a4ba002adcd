// The game among other programs: a window manager, and another owner of the clipboard.

#include <csignal>

#include <sys/stat.h>

#include "window/real_window.hpp"

namespace clew::test {
namespace {

class Managed : public RealWindow {
protected:
    Managed() {
        // Openbox announces itself before it takes requests, and may never show a window that asks too early.
        EXPECT_TRUE(eventually([&] {
            run({"wmctrl", "-n", "3"});
            return run({"xprop", "-root", "_NET_NUMBER_OF_DESKTOPS"}).ends_with("= 3\n");
        }));
    }

    bool hasGeometry(const std::function<bool(int top, int tall)>& wanted) const {
        return eventually([&] {
            const std::string figures = run({"xwininfo", "-name", "Clew"});
            const auto after = [&](std::string_view label) {
                const std::size_t at = figures.find(label);
                return at == std::string::npos ? -1 : std::stoi(figures.substr(at + label.size()));
            };
            return wanted(after("Absolute upper-left Y:"), after("Height:"));
        });
    }

private:
    Process manager_{{"openbox", "--sm-disable"}, folder() / "manager.txt"};
};

TEST_F(Managed, TheWindowFitsUnderItsTitleBarAndOnePressTogglesFullScreen) {
    start({}, "Clew");
    const auto isFull = [](int top, int tall) { return top == 0 && tall == height; };
    const auto isFramed = [](int top, int tall) { return top > 0 && top + tall <= height; };
    ASSERT_TRUE(hasGeometry(isFramed));
    for (const bool entersByKey : {false, true}) {
        for (const bool enters : {true, false}) {
            enters == entersByKey ? xdotool("key F11")
                                  : run({"wmctrl", "-r", "Clew", "-b", "toggle,fullscreen"});
            ASSERT_TRUE(enters ? hasGeometry(isFull) : hasGeometry(isFramed)) << entersByKey << enters;
        }
    }
    xdotool("key F11");
    EXPECT_TRUE(hasGeometry(isFull));
}

TEST_F(RealWindow, ShowsATitleInAnyScriptWhateverTheLocale) {
    setenv("LC_ALL", "C", 1);
    game.emplace(
        std::vector<std::string>{CLEW_PROGRAM, folder().write("a.maze", "title: North – 迷宫\n\nS.E\n")},
        folder() / "game.txt");
    EXPECT_TRUE(
        eventually([&] { return xdotool("search --class clew getwindowname") == "North – 迷宫 - Clew\n"; }));
}

TEST_F(RealWindow, PastesALargeLevelAndRefusesToCopyAHugeOne) {
    const auto square = [](std::size_t side) {
        std::string level = "SE" + std::string(side - 2, '#') + '\n';
        for (std::size_t row = 1; row < side; ++row) level += std::string(side, '#') + '\n';
        return level;
    };
    start({"edit", folder().write("huge.maze", square(4201))}, "Editor");
    xdotool("key ctrl+c");
    ASSERT_TRUE(eventually([&] { return pixelsOf(Ink::Warning) > 5000; }));

    const Process owner(
        {"xclip", "-quiet", "-selection", "clipboard", folder().write("large.maze", square(1501))},
        folder() / "owner.txt");
    ASSERT_TRUE(
        eventually([&] { return contentsOf(folder() / "owner.txt").find("Waiting") != std::string::npos; }));
    xdotool("key Escape ctrl+v");
    ASSERT_TRUE(shows("Pasted level")) << output();
    xdotool("key Right");
    EXPECT_TRUE(prints("finished R "));
}

TEST_F(RealWindow, PastesWhatItCopiedItself) {
    start({"edit", folder().write("own.maze", "SE\n")}, "Editor");
    xdotool("key ctrl+c Escape ctrl+v");
    EXPECT_TRUE(shows("Pasted level")) << output();
}

TEST_F(RealWindow, EndsOnASignalWhileItWaitsForAPipe) {
    ASSERT_EQ(mkfifo((folder() / "pipe").c_str(), 0600), 0);
    start({}, "Clew");
    xdotool("key Tab Tab Tab Tab Return Tab Tab Tab Tab Return");
    ASSERT_TRUE(shows("Open a level"));
    run({"xdotool", "type", folder() / "pipe"});
    xdotool("key Return");
    ASSERT_TRUE(eventually([&] { return xdotool("search --name Clew getwindowname") == "Clew\n"; }));
    EXPECT_EQ(game->stop(SIGTERM), 0) << output();
}

}  // namespace
}  // namespace clew::test
