#include <gmock/gmock.h>

#include "drivers/desktop.hpp"
#include "drivers/game.hpp"

namespace clew::test {
namespace {

TEST(ReducedMotion, FollowsTheDesktopUntilThePlayerChooses) {
    const Desktop desktop;
    Game game(Game::Video::AsSet);
    const auto isReduced = [&] {
        game.signal(Signal::FocusGained);
        return game.context().schedule.reducesMotion();
    };
    EXPECT_FALSE(isReduced());
    const auto settings =
        desktop.folder().write("xsettings", "Gtk/EnableAnimations 0\nNet/DoubleClickTime 400\n");
    const Process keeper({"xsettingsd", "-c", settings.string()}, desktop.folder() / "keeper.txt");
    EXPECT_TRUE(eventually(isReduced));

    game.click("settings");
    game.click("reduced-motion");
    game.relaunch();
    EXPECT_FALSE(isReduced());
    game.click("settings");
    game.click("reduced-motion");
    EXPECT_TRUE(isReduced());
    EXPECT_EQ(game.context().settings().reducedMotion, std::nullopt);
}

}  // namespace
}  // namespace clew::test
