#include "ui/screens/editor/editor_screen.hpp"

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "notation/level_text.hpp"

namespace clew::test {
namespace {

namespace fs = std::filesystem;

class Editing : public testing::Test, public Game {
protected:
    std::string grid() { return writeGrid(screen<EditorScreen>().bench().document().grid()); }
    void save() { press(SDLK_s, KMOD_LCTRL); }

    /// Opens a level of one row, and walls up its middle tile.
    fs::path openAndChange(std::string_view name = "own.maze", std::string_view text = "S.E\n") {
        fs::path file = open(name, text, Purpose::Edit);
        press(SDLK_SPACE);
        return file;
    }
};

TEST_F(Editing, WorksByKeyboardAlone) {
    open("own.maze", "S....\n.....\n....E\n", Purpose::Edit);
    for (const SDL_Keycode key :
         {SDLK_i, SDLK_l, SDLK_SPACE, SDLK_RIGHT, SDLK_RIGHT, SDLK_SPACE, SDLK_p, SDLK_UP})
        press(key);
    press(SDLK_b, KMOD_LSHIFT);
    press(SDLK_LEFT, KMOD_LSHIFT);
    press(SDLK_TAB);
    type("迷宫s");
    press(SDLK_BACKSPACE);
    press(SDLK_RETURN);
    save();
    EXPECT_EQ(contentsOf(folder() / "own.maze"), "title: 迷宫\n\nS..BB\n..~~~\n....E\n");
}

TEST_F(Editing, TypingAfterAnUndoNeverSplitsACharacter) {
    const fs::path file = open("own.maze", "title: 中文\n\nS.E\n", Purpose::Edit);
    press(SDLK_TAB);
    press(SDLK_END);
    type("ab");
    press(SDLK_LEFT);
    press(SDLK_z, KMOD_LCTRL);
    type("x");
    save();
    EXPECT_EQ(contentsOf(file), "title: 中文x\n\nS.E\n");
}

TEST_F(Editing, AnEmptyFileIsSavedToWithoutAQuestion) {
    openBlankEditor(context(), folder().write("empty.maze", ""));
    save();
    EXPECT_EQ(contentsOf(folder() / "empty.maze"), grid());
}

TEST_F(Editing, ResizesToTheSizeTyped) {
    open("own.maze", "S.E\n", Purpose::Edit);
    press(SDLK_r, KMOD_LCTRL);
    type("4");
    press(SDLK_TAB);
    type("2");
    press(SDLK_RETURN);
    EXPECT_EQ(grid(), "S.E.\n....\n");
}

TEST_F(Editing, CopiesAndPastesAsText) {
    open("own.maze", "Sa#..E\n", Purpose::Edit);
    press(SDLK_c, KMOD_LCTRL);
    EXPECT_EQ(clipboardText(), "Sa#..E\n");
    setClipboardText("~>");
    press(SDLK_v, KMOD_LCTRL);
    EXPECT_EQ(grid(), "Sa#~>E\n");
}

TEST_F(Editing, ASaveKeepsCommentsUnknownFieldsPermissionsAndLinks) {
    const fs::path real = folder().write("real.maze", "");
    fs::permissions(real, fs::perms::owner_all);
    fs::create_symlink(real, folder() / "link.maze");
    openAndChange("link.maze", "; A remark\nmood: calm\n\nS.E\n");
    save();
    EXPECT_THAT(contentsOf(real),
                testing::AllOf(testing::HasSubstr("; A remark\n"), testing::HasSubstr("mood: calm\n"),
                               testing::EndsWith("S#E\n")));
    EXPECT_TRUE(fs::is_symlink(folder() / "link.maze"));
    EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_all);
}

TEST_F(Editing, AnotherDialectIsSavedAsANewFile) {
    const std::string digits = "11111\n10021\n11111\n";
    const fs::path file = openAndChange("course.txt", digits);
    save();
    press(SDLK_RETURN);
    EXPECT_EQ(contentsOf(file), digits);
    EXPECT_EQ(contentsOf(folder() / "course.maze"), "#####\n#S#E#\n#####\n");
}

TEST_F(Editing, ABundledLevelIsSavedAmongMyLevels) {
    const fs::path file = openAndChange("bundled/extra.maze", "title: Extra\n\nS.E\n");
    save();
    press(SDLK_RETURN);
    EXPECT_EQ(contentsOf(file), "title: Extra\n\nS.E\n");
    press(SDLK_ESCAPE);
    click("workshop");
    click("my-levels");
    click("level-1");
    EXPECT_EQ(title(), "Extra");
}

TEST_F(Editing, AsksBeforeOverwritingAnotherFileOrAChangedOne) {
    const fs::path other = folder().write("other.maze", "S...E\n");
    const fs::path own = openAndChange();
    click("save-as");
    type("other");
    press(SDLK_RETURN);
    EXPECT_EQ(title(), "Overwrite the file?");
    press(SDLK_RETURN);
    EXPECT_EQ(contentsOf(other), "S...E\n");

    folder().write("own.maze", "S..E\n");
    save();
    EXPECT_EQ(contentsOf(own), "S..E\n");
    click("overwrite");
    EXPECT_EQ(contentsOf(own), "S#E\n");
}

TEST_F(Editing, AFailedSaveSaysSoAndKeepsTheWork) {
    openAndChange("gone/own.maze");
    fs::remove_all(folder() / "gone");
    press(SDLK_ESCAPE);
    click("save");
    EXPECT_EQ(title(), "The level was not saved");
    press(SDLK_ESCAPE);
    EXPECT_EQ(grid(), "S#E\n");
}

TEST_F(Editing, AsksBeforeLeavingQuittingOrOpeningAnotherLevel) {
    const fs::path file = openAndChange();
    const std::array<std::function<void()>, 3> waysOut{[&] { press(SDLK_ESCAPE); }, [&] { closeWindow(); },
                                                       [&] { drop(folder().write("other.maze", "S..E\n")); }};
    for (const auto& wayOut : waysOut) {
        wayOut();
        EXPECT_EQ(title(), "Save your changes?");
        click("cancel");
        EXPECT_EQ(grid(), "S#E\n");
    }
    closeWindow();
    click("save");
    EXPECT_TRUE(shell().hasQuit());
    EXPECT_EQ(contentsOf(file), "S#E\n");
}

TEST_F(Editing, OffersADraftBackUntilItIsSavedOrDiscarded) {
    openAndChange();
    relaunch();
    click("cancel");
    relaunch();
    click("restore");
    EXPECT_EQ(grid(), "S#E\n");
    press(SDLK_ESCAPE);
    click("discard");
    relaunch();
    EXPECT_EQ(title(), "");
}

TEST_F(Editing, APlayTestReturnsToTheEditorAndSetsNoRecord) {
    open("own.maze", "S...E\n.....\n", Purpose::Edit);
    press(SDLK_SPACE);
    press(SDLK_t);
    play("RRRR");
    press(SDLK_RETURN);
    context().saves.writes().drain();
    EXPECT_EQ(announced().size(), 1U);
    EXPECT_FALSE(context().saves.record(levelId(screen<EditorScreen>().bench().document().level())).best);
    press(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(grid(), "S...E\n.....\n");
}

TEST_F(Editing, AFileWithoutMarksOpensToHaveThemClickedIn) {
    open("open.maze", "#...#\n#...#\n#...#\n", Purpose::Edit);
    press(SDLK_SPACE);
    save();
    relaunch();
    openLevel(context(), {.file = folder() / "open.maze"}, Purpose::Edit);
    settle();
    press(SDLK_UP);
    press(SDLK_SPACE);
    EXPECT_EQ(grid(), "#.E.#\n#.S.#\n#...#\n");
}

TEST_F(Editing, ExportsAPicture) {
    open("own.maze", "S.E\n", Purpose::Edit);
    click("export");
    click("export");
    press(SDLK_RETURN);
    EXPECT_THAT(contentsOf(folder() / "own.png"), testing::StartsWith("\x89PNG"));
}

}  // namespace
}  // namespace clew::test
