#include "ui/screens/homework/homework_screen.hpp"

#include <gmock/gmock.h>

#include "classroom/model_answer.hpp"
#include "drivers/game.hpp"
#include "platform/zip.hpp"
#include "ui/screens/lab/lab_screen.hpp"

namespace clew::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class SettingHomework : public testing::Test, public Game {
protected:
    void SetUp() override { paste("#homework=7"); }

    void give(const std::filesystem::path& file) {
        drop(file);
        settleWork();
    }
    void settleWork() {
        while (screen<HomeworkScreen>().isWorking()) wait(Duration(20));
    }
    std::string tableOf(std::size_t student, Strategy strategy) {
        const Board& board = *screen<HomeworkScreen>().homework()->mazes[student].board;
        std::string table = ModelAnswer::making(board, strategy).finish().table;
        for (std::size_t end = table.size(); end > 0; end -= board.grid().cols()) table.insert(end, "\n");
        return table;
    }
    std::string saved(const std::string& button, const std::string& name) {
        click(button);
        app().draw();
        for (const char letter : (folder() / name).string()) type(std::string(1, letter));
        press(SDLK_RETURN);
        return contentsOf(folder() / name);
    }
};

TEST_F(SettingHomework, GoesFromAListToMarksAndIntoTheLab) {
    give(folder().write("class.csv", "Name,ID\nAnn,11\nBo,12\nCy,13\n"));
    EXPECT_EQ(listZip(saved("mazes", "mazes.zip")).value().at(1).name, "Ann.py");
    EXPECT_THAT(saved("worksheets", "sheets.html"), HasSubstr("<h1>Cy</h1>"));
    EXPECT_THAT(saved("links", "links.csv"), HasSubstr("Bo,12,#lab="));

    folder().write("in/ann.txt", tableOf(0, {.peek = true}));
    folder().write("in/unsigned/out.txt", tableOf(1, {}));
    give(folder() / "in");
    EXPECT_THAT(linesOfText(), Contains("1 right, 1 wrong, 0 to check, 1 with no answer"));
    EXPECT_THAT(saved("save-marks", "marks.csv"), HasSubstr("Bo,12,1,right,\r\nCy,13,,no answer,"));

    const std::size_t parting = screen<HomeworkScreen>().marks()->byStudent[0].value().step.value();
    screen<HomeworkScreen>().focus().moveTo("students");
    press(SDLK_RETURN);
    EXPECT_EQ(title(), "Solver lab: Ann");
    EXPECT_EQ(screen<LabScreen>().lab().step(), parting);
    press(SDLK_ESCAPE);
    click("accept");
    settleWork();
    EXPECT_THAT(linesOfText(), Contains("2 right, 0 wrong, 0 to check, 1 with no answer"));

    click("seed");
    type("1");
    settleWork();
    EXPECT_THAT(linesOfText(), Contains(HasSubstr("Is this the seed")));
}

TEST_F(SettingHomework, AsksWhichColumnsHoldTheNames) {
    drop(folder().write("class.csv", "Nr;Vorname;Nachname\n1;Ann;Lee\n"));
    for (const SDL_Keycode key : {SDLK_DOWN, SDLK_RETURN, SDLK_DOWN, SDLK_RETURN}) press(key);
    click("use");
    EXPECT_THAT(linesOfText(), testing::IsSupersetOf({"Ann Lee", "1 student"}));
    drop(folder().write("class.csv", "\xd0\xd5\xc3\xfb\n"));
    EXPECT_EQ(title(), "The class list cannot be read");
}

}  // namespace
}  // namespace clew::test
