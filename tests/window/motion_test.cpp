#include <string>

#include "window/real_window.hpp"

namespace clew::test {
namespace {

using ReducedMotion = RealWindow;

TEST_F(ReducedMotion, FollowsTheDesktop) {
    start({folder().write("hall.maze", "title: Hall\nS.E\n").string()}, "Hall");
    // Only with reduced motion is a move into a wall answered by a bar.
    xdotool("key Up");
    EXPECT_EQ(pixelsOf(Ink::Error), 0);

    const auto settings = folder().write("xsettings", "Gtk/EnableAnimations 0\nNet/DoubleClickTime 400\n");
    const Process keeper({"xsettingsd", "-c", settings.string()}, folder() / "keeper.txt");
    int across = 1000;
    EXPECT_TRUE(eventually([&] {
        // The game looks again whenever its window changes.
        xdotool("search --name Clew windowsize " + std::to_string(++across) + " 700");
        return pixelsOf(Ink::Error) > 100;
    }));
}

}  // namespace
}  // namespace clew::test
