// Nothing is lost, and what is not saved says so.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "game/library/folder.hpp"
#include "support/full_disk.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

class Keeping : public testing::Test, public Game {
protected:
    std::filesystem::path mine(const std::string& name, std::string_view text) const {
        return folder().write("data/levels/" + name, text);
    }
    std::size_t myLevels() {
        return listFolder(context().myLevels()).value_or(FolderContents()).levels.size();
    }
    void openMyLevels() {
        click("workshop");
        click("my-levels");
    }
    void typeOver(const std::string& text) {
        press(SDLK_a, KMOD_LCTRL);
        paste(text);
    }
    void drawAndSaveAs() {
        click("workshop");
        click("editor");
        press(SDLK_SPACE);
        press(SDLK_s, KMOD_LCTRL);
    }
    /// Leaves a draft of a level in My levels behind.
    void crashWhileEditing(const std::filesystem::path& file) {
        openLevel(context(), {.file = file}, Purpose::Edit);
        settle();
        press(SDLK_SPACE);
        relaunch();
    }
    bool showsSign() {
        context().saves.writes().drain();
        wait(Duration(50));
        return std::ranges::count(app().layOut().widgets(), "not-saved", &Widget::id) == 1;
    }
};

TEST_F(Keeping, ADeletedPackIsRestoredFromTheBinAfterQuitting) {
    const auto file = mine("bay.pack", "[pack]\ntitle: Bay\n[level]\nS.E\n");
    openMyLevels();
    click("arrange");
    press(SDLK_DOWN);
    press(SDLK_DELETE);
    EXPECT_EQ(myLevels(), 0U);
    relaunch();
    openMyLevels();
    click("arrange");
    click("bin");
    press(SDLK_RETURN);
    EXPECT_THAT(contentsOf(file), HasSubstr("title: Bay"));
}

TEST_F(Keeping, WhatCannotBeSavedHasALastingSignThatLeadsToExport) {
    StandInPage& page = relaunchInPage();
    open("row.maze", "S.E\n");
    EXPECT_FALSE(showsSign());
    {
        const FullDisk full;
        play("RR");
        wait(Duration(20'000));
        EXPECT_TRUE(showsSign());
        EXPECT_TRUE(page.asksBeforeLeaving);
        click("not-saved");
        EXPECT_THAT(page.downloads["clew.progress"], HasSubstr(R"("moves": "RR")"));
    }
    EXPECT_FALSE(showsSign());
    EXPECT_FALSE(page.asksBeforeLeaving);
}

TEST_F(Keeping, QuittingWithUnsavedProgressAsksFirst) {
    open("row.maze", "S.E\n");
    const FullDisk full;
    play("R");
    closeWindow();
    EXPECT_FALSE(app().hasQuit());
    click("quit");
    EXPECT_TRUE(app().hasQuit());
}

TEST_F(Keeping, AProgressFileIsKnownByWhatItHoldsAndMayBeLargerThanALevel) {
    StandInPage& page = relaunchInPage();
    const auto large = mine("large.maze", std::string(Page::largestLevelFile, '\n') + "S.E\n");
    click("settings");
    click("export");
    std::filesystem::remove(large);
    drop("clew (1).txt", page.downloads["clew.progress"]);
    EXPECT_EQ(toasts(), "Imported 1 file of My levels.\n");
    drop("row.progress", "title: Row\n\nS.E\n");
    EXPECT_EQ(title(), "Row");
}

TEST_F(Keeping, SaveTakesNoNameThatMyLevelsWouldNotList) {
    drawAndSaveAs();
    for (const auto& [name, why] : {std::pair("../fog", "would not list"),
                                    {".fog", "hidden"},
                                    {"Maze 1/5", "no folder called Maze 1"}}) {
        typeOver(name);
        press(SDLK_RETURN);
        EXPECT_EQ(title(), "Save the level as") << name;
        EXPECT_THAT(toasts(), HasSubstr(why));
    }
    typeOver("notice");
    press(SDLK_RETURN);
    EXPECT_EQ(myLevels(), 1U);
}

TEST_F(Keeping, ARestoredDraftIsSavedToItsFileWhereverThatHasMoved) {
    const auto file = mine("1-fog.maze", "S...E\n");
    crashWhileEditing(file);
    std::filesystem::rename(file, file.parent_path() / "2-fog.maze");
    relaunch();
    click("restore");
    press(SDLK_s, KMOD_LCTRL);
    EXPECT_EQ(title(), "Editor: 2-fog");
    EXPECT_EQ(myLevels(), 1U);
    EXPECT_EQ(contentsOf(file.parent_path() / "2-fog.maze"), "S.#.E\n");
}

TEST_F(Keeping, ARestoredDraftAsksOnlyIfItsFileDidChange) {
    crashWhileEditing(mine("fog.maze", "S...E\n"));
    mine("fog.maze", "S....E\n");
    relaunch();
    click("restore");
    press(SDLK_s, KMOD_LCTRL);
    EXPECT_EQ(title(), "Overwrite the file?");
}

TEST_F(Keeping, AFieldTakesAllThatFitsAndSaysWhatDoesNot) {
    open("row.maze", "S.E\n", Purpose::Edit);
    click("note");
    const std::string note(3'000, 'n');
    paste(note + "\r\nand more\n");
    EXPECT_EQ(screen<EditorScreen>().bench().document().level().header.note, note + " and more");
    paste(note);
    EXPECT_THAT(toasts(), HasSubstr("holds 4,000 bytes"));
}

TEST_F(Keeping, ASeedHasAsManyDigitsAsOnTheCommandLine) {
    click("new-maze");
    click("seed");
    typeOver("9876543210987654321");
    type("0");
    EXPECT_THAT(toasts(), HasSubstr("A seed is a whole number"));
    click("start");
    EXPECT_EQ(context().saves.recipe().value_or(Recipe()).seed, 9876543210987654321U);
}

TEST_F(Keeping, ContinueTakesUpARunOnALevelThatHasAStar) {
    click("play");
    play("RRDDDDDRR");
    press(SDLK_r);
    play("RR");
    relaunch();
    click("play");
    EXPECT_EQ(screen<PlayScreen>().play().run().moves(), "RR");
}

TEST_F(Keeping, ContinueFollowsAPackThatWasRenamed) {
    const std::string packFile = "[pack]\n[level]\ntitle: Fog\nS...E\n";
    for (const auto& [pack, inner, text] :
         {std::tuple("data/levels/1-bay", "/1-sea/fog.maze", std::string("title: Fog\n\nS..E\n")),
          {"bay", "/fog.maze", "title: Fog\n\n.S..E\n"},
          {"data/levels/bay.pack", "", packFile}}) {
        const std::filesystem::path old = resolved(folder() / pack);
        folder().write(std::string(pack) + inner, text);
        openPath(context(), old);
        settle();
        click("level-1");
        play("R");
        relaunch();
        std::filesystem::rename(old, old.parent_path() / ("new-" + old.filename().string()));
        relaunch();
        click("play");
        EXPECT_EQ(title(), "Fog") << pack;
        EXPECT_THAT(screen<PlayScreen>().keeper().source().pack->folder.string(), HasSubstr("/new-"));
    }
}

TEST_F(Keeping, ContinueOpensWhatAnotherCopyPlayedUnderItsOwnName) {
    paste("title: Mine\n\nS..E\n");
    relaunch();
    const auto runner = sliceRunner();
    Saves(dataFolder(), *runner).keep(Recent{.title = "Theirs", .text = "S...E\n", .id = "0123456789abcdef"});
    click("play");
    EXPECT_EQ(title(), "Theirs");
    EXPECT_EQ(screen<PlayScreen>().play().board().grid().cols(), 5);
}

TEST_F(Keeping, APackThatWasReceivedIsKeptOnceAndEndsOnItsOwnList) {
    const std::string pack = "[pack]\ntitle: Bay\n[level]\nS.E\n";
    paste(pack);
    drop(folder().write("mail.txt", pack));
    EXPECT_EQ(contentsOf(context().myLevels() / "bay.pack"), pack);
    EXPECT_EQ(myLevels(), 1U);
    click("level-1");
    relaunch();
    click("play");
    play("RR");
    click("next");
    EXPECT_EQ(title(), "Bay");
}

}  // namespace
}  // namespace clew::test
