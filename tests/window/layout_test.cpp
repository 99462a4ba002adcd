#include "window/real_window.hpp"

namespace clew::test {
namespace {

/// Keys are X11's numbers for their places, with what is held, so that each is pressed as a user of the
/// layout would press it.
struct Layout {
    std::string name;
    std::vector<std::string> setting;
    std::string restart;
    std::string edit;
    std::string hint;
    std::string quit;
    std::string zoomIn;
    std::string zoomOut;
    std::string zoomReset;
    std::string faster;
    std::string slower;
    std::string escape = "9";
};

std::ostream& operator<<(std::ostream& out, const Layout& layout) {
    return out << layout.name;
}

class OnLayout : public RealWindow, public testing::WithParamInterface<Layout> {
protected:
    OnLayout() {
        std::vector<std::string> command = GetParam().setting;
        command.insert(command.begin(), "setxkbmap");
        EXPECT_EQ(run(command), "");
    }

    void press(const std::string& keys) const {
        // xdotool takes a number of one digit for that digit's key.
        xdotool("key " + (keys == "9" ? "09" : keys));
    }
    bool showsPixels(Ink ink, const std::function<bool(int)>& wanted) const {
        return eventually([&] { return wanted(pixelsOf(ink)); });
    }
};

constexpr const char* walkDown = "39";
constexpr const char* walkRight = "40";

TEST_P(OnLayout, PlaysZoomsAndQuits) {
    const Layout& layout = GetParam();
    start({folder().write("ice.maze", "S.#~\n.E#~\n")}, "ice");
    const int usual = pixelsOf(Ink::Ice);
    for (const std::string& back : {layout.zoomOut, layout.zoomReset}) {
        press(layout.zoomIn);
        ASSERT_TRUE(showsPixels(Ink::Ice, [&](int pixels) { return pixels > usual * 5 / 4; }));
        press(back);
        ASSERT_TRUE(showsPixels(Ink::Ice, [&](int pixels) { return pixels < usual * 9 / 8; }));
    }
    press(layout.edit);
    xdotool("key Return");
    ASSERT_TRUE(shows("Editor"));
    press(layout.escape);
    for (const std::string& key : {std::string(walkRight), layout.restart, std::string(walkDown), layout.hint,
                                   layout.hint, std::string(walkRight)})
        press(key);
    EXPECT_TRUE(prints("finished DHR ")) << output();
    press("37+" + layout.quit);
    EXPECT_EQ(game->wait(), 0);
}

TEST_P(OnLayout, ChangesTheLabsSpeed) {
    start({"watch", folder().write("ice.maze", "S.E\n")}, "Solver lab");
    const int usual = pixelsOf(Ink::Text);
    press(GetParam().faster);
    ASSERT_TRUE(showsPixels(Ink::Text, [&](int pixels) { return pixels != usual; }));
    press(GetParam().slower);
    EXPECT_TRUE(showsPixels(Ink::Text, [&](int pixels) { return pixels == usual; }));
}

TEST_P(OnLayout, SwapsTwoBindings) {
    start({}, "Clew");
    // To Settings, and there to Walk up, which takes the key of Hint.
    xdotool("key Tab Tab Tab Tab Tab Tab Return");
    ASSERT_TRUE(shows("Settings"));
    xdotool("mousemove 700 220 click 1");
    press(GetParam().hint);
    ASSERT_TRUE(savesIn(".", "hint"));
    game->stop(SIGTERM);

    start({folder().write("up.maze", "E\nS\n")}, "up");
    press("25");
    press("25");
    press(GetParam().hint);
    EXPECT_TRUE(prints("finished HU ")) << output();
}

// clang-format off
INSTANTIATE_TEST_SUITE_P(, OnLayout, testing::Values(
    //                                               restart edit  hint  quit  zoom in, out, reset     faster    slower
    Layout{"Colemak", {"us", "-variant", "colemak"}, "27",   "45", "43", "24", "21",    "20", "19",    "35",     "34"},
    Layout{"Dvorak",  {"us", "-variant", "dvorak"},  "32",   "26", "44", "53", "35",    "48", "19",    "21",     "20"},
    Layout{"Azerty",  {"fr"},                        "27",   "26", "43", "38", "50+21", "15", "50+19", "108+20", "108+14"},
    Layout{"German",  {"de"},                        "27",   "26", "43", "24", "50+19", "61", "19",    "108+18", "108+17"},
    Layout{"Russian", {"ru"},                        "27",   "26", "43", "24", "50+21", "20", "19",    "35",     "34"},
    Layout{"Greek",   {"gr"},                        "27",   "26", "43", "24", "21",    "20", "19",    "35",     "34"},
    Layout{"Hebrew",  {"il"},                        "27",   "26", "43", "24", "21",    "20", "19",    "34",     "35"},
    Layout{"SwappedEscape", {"us", "-option", "caps:swapescape"},
                                                     "27",   "26", "43", "24", "21",    "20", "19",    "35",     "34", "66"}),
    testing::PrintToStringParamName());
// clang-format on

}  // namespace
}  // namespace clew::test
