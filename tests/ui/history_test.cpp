// The screens' addresses, and a browser's Back, Forward and reload.

#include <set>

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

class Addresses : public testing::Test, public Game {
protected:
    void visit(const std::string& fragment) { signal(Visited{page.address() + fragment}); }
    void goBack() { signal(Travelled{{page.trail.begin(), page.trail.end() - 1}}); }
    void reload() {
        const Travelled kept{page.trail};
        relaunch();
        signal(kept);
    }

    StandInPage& page = relaunchInPage();
};

TEST_F(Addresses, EachPlaceShowsTheAddressThatOpensIt) {
    folder().write("data/levels/sub/a b.maze", "S.E\n");
    for (const char* place : {"#levels", "#lab", "#calendar", "#new-maze", "#workshop", "#my-levels",
                              "#arrange", "#help", "#settings", "#editor", "#editor=sub%2Fa%20b.maze",
                              "#daily=2027-02-28", "#play=the-first-thread"}) {
        visit(place);
        EXPECT_THAT(page.trail, ElementsAre(place));
        const std::string shown = title();
        reload();
        EXPECT_EQ(title(), shown);
        goBack();
        EXPECT_THAT(page.trail, IsEmpty()) << place;
    }
}

TEST_F(Addresses, OfBundledLevelsAllDiffer) {
    const auto pack = Pack::opening(CLEW_SOURCE_DIR "/levels").finish();
    std::set<std::string> names;
    for (const Chapter& chapter : pack->chapters) {
        for (const std::filesystem::path& level : chapter.levels) {
            const std::string stem = level.stem().string();
            EXPECT_TRUE(names.insert(stem.substr(stem.find('-'))).second) << level;
        }
    }
}

TEST_F(Addresses, ThatLeadNowhereAreRefused) {
    folder().write("secret.maze", "S.E\n");
    for (const char* place : {"#play=nothing", "#editor=missing.maze", "#editor=../../secret.maze"}) {
        visit(place);
        EXPECT_EQ(title(), "This link cannot be opened") << place;
        goBack();
    }
}

TEST_F(Addresses, BackFromAFinishLeavesItsLevelToo) {
    visit("#levels");
    visit("#level=S.E");
    play("RR");
    EXPECT_THAT(page.trail, ElementsAre("#levels", StartsWith("#level=")));
    goBack();
    EXPECT_EQ(title(), "Levels");
}

TEST_F(Addresses, BackFromUnsavedWorkAsksFirst) {
    visit("#editor");
    press(SDLK_SPACE);
    goBack();
    EXPECT_EQ(title(), "Save your changes?");
    EXPECT_THAT(page.trail, ElementsAre("#editor", ""));
    goBack();
    EXPECT_EQ(title(), "Editor: Untitled *");
}

TEST_F(Addresses, AReloadKeepsTheEditorOnItsLevelAndOffersItsUnsavedWork) {
    visit("#level=title:Hall%0AS..%0A..E");
    press(SDLK_e);
    reload();
    EXPECT_EQ(title(), "Editor: Hall");
    press(SDLK_SPACE);
    reload();
    click("restore");
    EXPECT_EQ(title(), "Editor: Hall *");
}

TEST_F(Addresses, BackCallsOffAWait) {
    visit("#new-maze");
    stopWaitingForWork();
    openEndless(context(), {.rows = 1'001, .cols = 1'001}, Purpose::Play);
    goBack();
    EXPECT_FALSE(context().waiting.isOn());
    EXPECT_THAT(page.trail, IsEmpty());
}

TEST_F(Addresses, TheLabsCarriesItsSearches) {
    visit("#lab=S.E");
    for (const SDL_Keycode key : {SDLK_a, SDLK_v}) press(key);
    EXPECT_THAT(page.trail, ElementsAre(StartsWith("#search=breadth-first,a-star&lab=")));
    press(SDLK_c, KMOD_LCTRL | KMOD_LSHIFT);
    EXPECT_EQ(clipboardText(), page.address() + page.trail[0]);
    reload();
    EXPECT_THAT(screen<LabScreen>().lab().setup().algorithms,
                ElementsAre(Algorithm::BreadthFirst, Algorithm::AStar));
}

TEST_F(Addresses, ALevelTooLargeForALinkAndAnEndlessMazeOutliveAReload) {
    std::string rows = "title: Field\n\nS" + std::string(499, '.') + '\n';
    for (int row = 0; row < 420; ++row) rows += std::string(499, '.') + "E\n";
    drop("field.maze", rows);
    reload();
    EXPECT_EQ(title(), "Field");

    visit("#new-maze");
    click("start");
    reload();
    EXPECT_TRUE(screen<PlayScreen>().keeper().source().nextRecipe());
}

}  // namespace
}  // namespace clew::test
