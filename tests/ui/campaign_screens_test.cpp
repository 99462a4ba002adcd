// Finding one's way through a campaign and the daily puzzles.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "game/library/progress.hpp"
#include "support/boards.hpp"
#include "ui/screens/packs/story_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view firstThreadRoute = "RRDDDDDRR";

class Journey : public testing::Test, public Game {
protected:
    void leaveToTitle() {
        while (!title().empty()) shell().close();
        settle();
    }
    void openTale() {
        folder().write("tale/chapter.ini", "\xef\xbb\xbf[pack]\r\nEnding = Out.\r\nperfect: All.\r\n");
        folder().write("tale/1-dawn/chapter.ini", "title: At dawn\nscenery: frost\nclosing: Noon.\n");
        folder().write("tale/1-dawn/a.maze", ".S.E\n");
        folder().write("tale/2-dusk/b.maze", ".S..E\n");
        folder().write("tale/more/chapter.ini", "extra: yes\n");
        folder().write("tale/more/c.maze", ".S...E\n");
        drop(folder() / "tale");
    }
};

TEST_F(Journey, ContinueNeverOffersAFinishedLevel) {
    click("play");
    play(firstThreadRoute);
    relaunch();
    click("play");
    EXPECT_EQ(title(), "Winding Back");

    open("loose.maze", "S.E\n");
    play("RR");
    relaunch();
    click("play");
    EXPECT_EQ(title(), "Winding Back");

    openLevel(context(), {.file = context().campaign()->chapters[0].levels[0]}, Purpose::Play);
    settle();
    leaveToTitle();
    click("play");
    EXPECT_EQ(title(), "Winding Back");
}

TEST_F(Journey, AfterALevelFromElsewhereContinueReturnsToThePlaceInTheCampaign) {
    openLevel(context(), {.file = context().campaign()->chapters[5].levels[0]}, Purpose::Play);
    settle();
    play("LLRRRDR");
    open("loose.maze", "S.E\n");
    play("RR");
    relaunch();
    click("play");
    EXPECT_EQ(title(), "The Topiary");
}

TEST_F(Journey, TheNewMazeScreenOffersTheMazeAfterTheFinishedOne) {
    context().saves.keep(Recipe{.rows = 5, .cols = 5, .seed = 41});
    click("new-maze");
    click("start");
    play(spell(flood(screen<PlayScreen>().play().board()).route.value()));
    click("leave");
    click("start");
    EXPECT_EQ(screen<PlayScreen>().keeper().source().recipe->seed, 42U);
}

TEST_F(Journey, WithEveryLevelFinishedPlayLeadsToTheDaily) {
    for (const std::vector<Recent>& chapter : indexing(context().campaign()).finish()) {
        for (const Recent& level : chapter)
            context().saves.change(level.id, {.finished = BestRun{"R", 1, 1}});
    }
    click("play");
    EXPECT_EQ(title(), "Daily puzzle");
}

TEST_F(Journey, ContinueFindsALevelThatHasMovedToAnotherChapter) {
    const std::filesystem::path levels = context().campaign()->folder;
    context().saves.keep(Recent{.title = "Moth", .file = levels / "2-the-dark/4-moth.maze", .pack = levels});
    relaunch();
    click("play");
    EXPECT_EQ(title(), "Moth");
}

TEST_F(Journey, TheLevelListKeepsItsPlace) {
    click("levels");
    click("level-1");
    play(firstThreadRoute);
    click("next");
    press(SDLK_ESCAPE);
    click("leave");
    EXPECT_EQ(shell().top().focus().widget, "level-2");

    for (const SDL_Keycode key : {SDLK_LEFT, SDLK_LEFT, SDLK_DOWN, SDLK_RETURN, SDLK_RIGHT, SDLK_ESCAPE})
        press(key);
    open("loose.maze", "S.E\n");
    relaunch();
    click("levels");
    press(SDLK_RETURN);
    EXPECT_EQ(title(), "So Near");
}

TEST_F(Journey, AChapterClosesAndAPackEndsTwice) {
    const std::uint32_t plain = pixels().front();
    openTale();
    click("level-1");
    EXPECT_NE(pixels().front(), plain);
    play("LRRR");
    click("next");
    EXPECT_EQ(title(), "At dawn");
    click("next");
    play("RRR");
    click("next");
    EXPECT_EQ(title(), "The end of the thread");
    click("next");
    click("ending");
    EXPECT_EQ(title(), "The end of the thread");

    openTale();
    for (const SDL_Keycode key : {SDLK_LEFT, SDLK_UP, SDLK_RETURN, SDLK_RETURN}) press(key);
    play("RR");
    click("next");
    click("next");
    EXPECT_EQ(title(), "Every star") << "although the extra level is untouched";
}

TEST_F(Journey, ADailyInProgressStaysWhatItWas) {
    const Date day = std::chrono::year(2027) / 3 / 1;
    openLevel(context(), {.text = "title: Earlier\n\n.S..E\n", .day = day, .opened = wallClock},
              Purpose::Play);
    settle();
    play("R");
    relaunch();
    click("play");
    EXPECT_EQ(title(), "Earlier");
    play("RR");
    EXPECT_EQ(streakOf(context().saves.diary(), wallClock), 1U);
}

TEST_F(Journey, TheEndingsOfAnEarlierEditionStayEarned) {
    const auto idOf = [](std::string_view row) { return levelId({.grid = gridOf({row})}); };
    folder().write("tale/chapter.ini",
                   "ending: Out.\nperfect: All.\nearlier: " + idOf(".S.E") + " " + idOf(".S..E"));
    folder().write("tale/new.maze", ".S...E\n");
    const auto ending = [this] {
        const auto pack = Pack::opening(folder() / "tale").finish();
        const auto card =
            StoryScreen::endingOf(*pack, Standing(*pack, indexing(pack).finish(), context().saves));
        return card ? card->text : "";
    };
    EXPECT_EQ(ending(), "");
    open("last.maze", ".S..E\n");
    play("RRR");
    EXPECT_EQ(ending(), "Out.");
    open("first.maze", ".S.E\n");
    play("RR");
    EXPECT_EQ(ending(), "All.");
}

TEST_F(Journey, TheDailyKeepsTheFirstTryAndAPastDayMakesNoStreak) {
    wallClock = {Date(std::chrono::year(2027) / 1 / 5) + std::chrono::hours(12)};
    const auto finish = [this](std::string_view help) {
        play(help);
        play(spell(flood(screen<PlayScreen>().play().board()).route.value()));
    };
    click("daily");
    click("2027-01-04");
    click("play");
    EXPECT_EQ(title(), "4 January 2027");
    finish("");
    click("next");
    EXPECT_EQ(streakOf(context().saves.diary(), wallClock), 0U);

    click("2027-01-05");
    press(SDLK_RETURN);
    relaunch();
    click("play");
    finish("N");
    press(SDLK_r);
    finish("");
    click("share");
    EXPECT_THAT(clipboardText(),
                testing::AllOf(HasSubstr("2027-01-05 · Thread, easy"), HasSubstr("with help · best ★★★")));
    EXPECT_EQ(streakOf(context().saves.diary(), wallClock), 1U);
}

}  // namespace
}  // namespace clew::test
