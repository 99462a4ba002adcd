// The editor's insight, and packs from their making to their playing.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "notation/level_text.hpp"
#include "support/boards.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr std::string_view twoLevels =
    "[pack]\ntitle: Pair\n[level]\ntitle: One\nS.E\n[level]\ntitle: Two\nS..E\n";

class Authoring : public testing::Test, public Game {
protected:
    const Document& document() { return screen<EditorScreen>().bench().document(); }
    std::string text() { return writeLevel(document().level()); }
    void name(std::string_view button, std::string_view typed) {
        click(button);
        type(typed);
        press(SDLK_RETURN);
    }
};

TEST_F(Authoring, OneClickTakesTheClosestRaceAndTheLabsOrderComesBack) {
    open("own.maze", "..S.E\n##.##\n##.##\n##.##\n", Purpose::Edit);
    click("closest-race");
    EXPECT_THAT(text(), HasSubstr("order: L"));
    click("lab");
    click("peek");
    click("chart");
    click("order-RDLU");
    press(SDLK_ESCAPE);
    EXPECT_EQ(document().level().header.strategy, stackProgram);
}

TEST_F(Authoring, ASuggestionIsAppliedOnlyWhenAsked) {
    open("own.maze", "#####\n#S#E#\n#####\n", Purpose::Edit);
    click("suggest");
    click("cancel");
    EXPECT_FALSE(document().isModified());
    click("suggest");
    press(SDLK_RETURN);
    EXPECT_EQ(text(), "#####\n#S.E#\n#####\n");
}

TEST_F(Authoring, TheLightFollowsTheCursor) {
    open("own.maze", "light: 1\n\nS........E\n", Purpose::Edit);
    click("show-nothing");
    const int lit = count(Ink::Floor);
    click("show-light");
    EXPECT_LT(count(Ink::Floor), lit / 2);
}

TEST_F(Authoring, ATestStartsAtTheCursorAndChangesNothing) {
    open("own.maze", "S...E\n", Purpose::Edit);
    press(SDLK_t, KMOD_LSHIFT);
    EXPECT_EQ(writeGrid(screen<PlayScreen>().play().board().grid()), "..S.E\n");
    press(SDLK_ESCAPE);
    EXPECT_EQ(text(), "S...E\n");
}

TEST_F(Authoring, APastedLevelCanKeepItsHeader) {
    open("own.maze", "title: Mine\n\nS...E\n", Purpose::Edit);
    paste("order: ULDR\n\nE.S\n");
    click("whole");
    EXPECT_EQ(text(), "order: ULDR\n\nE.S\n");
    press(SDLK_z, KMOD_LCTRL);
    paste("order: ULDR\n\nE.S\n");
    click("tiles");
    EXPECT_EQ(text(), "title: Mine\n\n..E.S\n");
}

TEST_F(Authoring, AChangedFileIsReloadedUnlessThereIsUnsavedWork) {
    open("own.maze", "S.E\n", Purpose::Edit);
    folder().write("own.maze", "title: New\n\nS..E\n");
    wait(Duration(500));
    EXPECT_EQ(text(), "title: New\n\nS..E\n");
    EXPECT_FALSE(document().isModified());

    press(SDLK_SPACE);
    folder().write("own.maze", "S....E\n");
    wait(Duration(500));
    EXPECT_THAT(toasts(), HasSubstr("changed on disk"));
    press(SDLK_s, KMOD_LCTRL);
    click("reload");
    EXPECT_EQ(text(), "S....E\n");
    press(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(text(), "title: New\n\nS#.E\n");
}

TEST_F(Authoring, ABrokenFileIsNotReloaded) {
    open("own.maze", "S.E\n", Purpose::Edit);
    folder().write("own.maze", "S?E!\n");
    wait(Duration(500));
    EXPECT_THAT(toasts(), HasSubstr("not reloaded"));
    EXPECT_EQ(text(), "S.E\n");
}

TEST_F(Authoring, ALevelWhoseFileHasGoneIsUnsaved) {
    fs::remove(open("own.maze", "S.E\n", Purpose::Edit));
    wait(Duration(1'000));
    press(SDLK_ESCAPE);
    EXPECT_EQ(title(), "Save your changes?");
}

TEST_F(Authoring, APackIsMadeOrderedAndSharedInTheWindow) {
    click("workshop");
    click("my-levels");
    click("arrange");
    name("new-pack", "Harbour");
    for (const std::string level : {"Ropes", "Fog"}) {
        name("new-level", level);
        EXPECT_EQ(title(), "Editor: " + level);
        press(SDLK_ESCAPE);
    }
    click("earlier");
    click("delete");
    press(SDLK_z, KMOD_LCTRL);
    click("share-pack");
    click("copy");
    EXPECT_THAT(clipboardText(),
                testing::MatchesRegex("\\[pack]\ntitle: Harbour\n.*title: Fog.*title: Ropes.*"));
}

TEST_F(Authoring, APastedPackPlaysOnAndContinuesAfterARelaunch) {
    paste(twoLevels);
    EXPECT_EQ(title(), "Pair");
    click("level-1");
    play("RR");
    relaunch();
    click("play");
    EXPECT_EQ(title(), "Two");
}

TEST_F(Authoring, ALevelOfAPackIsNeverSavedOverThePack) {
    const fs::path file = folder().write("pair.maze", twoLevels);
    openLevel(context(), {.file = file, .options = {.maze = 2}}, Purpose::Edit);
    settle();
    press(SDLK_SPACE);
    press(SDLK_s, KMOD_LCTRL);
    type(file.string());
    press(SDLK_RETURN);
    EXPECT_EQ(title(), "Choose another name");
    EXPECT_EQ(contentsOf(file), twoLevels);
}

TEST_F(Authoring, AFolderSkipsNotesAndOpensThePacksInIt) {
    folder().write("lot/notes.txt", "Remember the fog.\nAsk about the ice.\n");
    folder().write("lot/pair.txt", twoLevels);
    drop(folder() / "lot");
    EXPECT_THAT(toasts(), HasSubstr("Skipped notes.txt"));
    click("level-2");
    EXPECT_EQ(title(), "Two");
}

}  // namespace
}  // namespace clew::test
