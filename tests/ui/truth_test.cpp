// The screens say only what happened, and make only the moves that were meant.

#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "game/play/verdict.hpp"
#include "import/reader.hpp"
#include "ui/screens/build/build_screen.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

using std::chrono::hours;
using testing::HasSubstr;
using testing::Not;

constexpr const char* theLure = "#######\n#..S.##\n#.##.E#\n##.#..#\n#....M#\n#######\n";

class Truth : public testing::Test, public Game {
protected:
    std::string moves() { return screen<PlayScreen>().play().run().moves(); }
    std::size_t streak() { return streakOf(context().saves.diary(), wallClock); }
    bool has(std::string_view id) {
        return std::ranges::count(app().layOut().widgets(), id, &Widget::id) > 0;
    }
    void hold(SDL_Keycode key, Duration time) {
        keyEvent(SDL_KEYDOWN, key);
        wait(time);
        keyEvent(SDL_KEYUP, key);
    }
    void finishDaily() {
        if (const auto* building = dynamic_cast<BuildScreen*>(&shell().top())) {
            play(std::string(building->session().board().header().walls, 'N'));
            press(SDLK_RETURN);
            return press(SDLK_SPACE);
        }
        play(spell(screen<PlayScreen>().puzzle()->trace.solution.route));
    }
};

TEST_F(Truth, AWatchedRunIsNotTheViewersAndAnyMoveOfTheirsIsRecorded) {
    paste("#run=RR&level=title:Row%0A.S.E");
    wait(Duration(3'000));
    EXPECT_EQ(title(), "Finished Row");
    EXPECT_FALSE(has("restart"));

    paste("#run=RR&level=title:Row%0A.S.E");
    play("L");
    play("RR");
    click("restart");
    EXPECT_EQ(screen<PlayScreen>().keeper().record().best.value_or(BestRun()).moves, "RR");
}

TEST_F(Truth, AWatchedBuildIsNotTheViewers) {
    paste("#run=2,1&level=walls:1%0A%0AS....%0A.%23.%23.%0A..E%23.");
    const BuildSession& session = screen<BuildScreen>().session();
    press(SDLK_RETURN);
    press(SDLK_SPACE);
    EXPECT_EQ(verdict(session), "This build slowed the solver by 4 steps");
    EXPECT_FALSE(has("build-on"));
    press(SDLK_ESCAPE);
    press(SDLK_r);
    EXPECT_FALSE(screen<BuildScreen>().keeper().isTest());
}

TEST_F(Truth, TextWithTheMazesWallsNeverReplacesItUnasked) {
    open("hook.maze", "title: Hook\n\n#####\n#S..#\n#.#E#\n#####\n", Purpose::Watch);
    paste("1 1 1 1 1\n1 2 0 0 1\n1 3 1 0 1\n1 1 1 1 1\n");
    EXPECT_FALSE(screen<LabScreen>().pastedAnswer().value().isRight());
    paste("1 1 1 1 1\n1 2 2 2 1\n1 3 1 2 1\n1 1 1 1 1\n");
    EXPECT_TRUE(screen<LabScreen>().pastedAnswer().value().isRight());
    EXPECT_EQ(title(), "Solver lab: Hook");

    paste("#####\n#S**#\n# #E#\n#####\n");
    EXPECT_TRUE(screen<LabScreen>().pastedAnswer().value().isRight());
    paste("1 1 1 1 1\n1 0 0 0 1\n1 0 1 2 1\n1 1 1 1 1\n");
    EXPECT_EQ(title(), "An answer, or another maze?");
    click("maze");
    EXPECT_EQ(title(), "Solver lab: Pasted level");
}

TEST_F(Truth, TomorrowsPuzzleFromAFriendsLinkCountsAndShows) {
    wallClock.utc += hours(5);
    for (const std::string link : {"#daily=2027-03-01", "#daily=2027-03-02"}) {
        paste(link);
        finishDaily();
    }
    EXPECT_EQ(streak(), 2U);
    relaunch();
    click("daily");
    EXPECT_TRUE(has("2027-03-02"));
    EXPECT_FALSE(has("2027-03-03"));
}

TEST_F(Truth, APuzzleThatWasBegunOnItsDayCountsAfterAReload) {
    paste("#daily=");
    wallClock.utc += hours(30);
    relaunch();
    click("play");
    finishDaily();
    EXPECT_EQ(streak(), 1U);
    paste("#daily=2027-02-28");
    finishDaily();
    EXPECT_EQ(streak(), 1U);
}

TEST_F(Truth, AnOpenCalendarFollowsTheDateAndAnotherCopy) {
    click("daily");
    wallClock.utc += hours(13);
    wait(Duration(50));
    EXPECT_EQ(app().update(context().schedule.now()), context().schedule.now() + hours(1));
    wallClock.utc += hours(1);
    wait(Duration(50));
    EXPECT_EQ(shell().top().focus().widget, "2027-03-02");

    EXPECT_FALSE(has("share"));
    const auto runner = sliceRunner();
    Saves(dataFolder(), *runner).keep(wallClock.today(), {{2, 9}, 2, true});
    signal(Signal::SavesChanged);
    EXPECT_TRUE(has("share"));
}

TEST_F(Truth, TheCalendarsArrowsRunThroughWeeksAndMonths) {
    click("daily");
    press(SDLK_LEFT);
    EXPECT_EQ(shell().top().focus().widget, "2027-02-28");
    press(SDLK_RIGHT);
    EXPECT_EQ(shell().top().focus().widget, "2027-03-01");
}

TEST_F(Truth, ADailyIsSharedAsItself) {
    paste("#daily=2027-02-01");
    press(SDLK_c, KMOD_LCTRL | KMOD_LSHIFT);
    EXPECT_EQ(clipboardText(), "#daily=2027-02-01");
    relaunchInPage();
    click("play");
    press(SDLK_c, KMOD_LCTRL | KMOD_LSHIFT);
    EXPECT_EQ(clipboardText(), "https://example.org/clew/#daily=2027-02-01");
}

TEST_F(Truth, ASwipeNeverTurnsBack) {
    open("lure.maze", theLure);
    const Point middle = rectOf("map").centre();
    stroke(middle, {middle.x + 40, middle.y});
    EXPECT_EQ(moves(), "R");
}

TEST_F(Truth, AHeldKeyStopsAtARealChoice) {
    open("fork.maze", "S.....E\n###.###\n");
    hold(SDLK_RIGHT, Duration(2'000));
    EXPECT_EQ(moves(), "RRR");
    hold(SDLK_RIGHT, Duration(2'000));
    EXPECT_EQ(title(), "Finished fork");
}

TEST_F(Truth, AKeyThatWorksMenusNeverRestartsFromOne) {
    click("settings");
    click("restart");
    press(SDLK_RETURN);
    EXPECT_TRUE(context().settings().keys.empty());
    // An earlier release stored Enter too.
    for (const auto& [name, key] : {std::pair("Return", SDLK_RETURN), {"Space", SDLK_SPACE}}) {
        context().saves.keep(Settings{.keys = {{"restart", name}}});
        open("row.maze", "S..E\n");
        play("R");
        press(SDLK_ESCAPE);
        press(key);
        EXPECT_EQ(moves(), "R") << name;
        press(key);
        EXPECT_EQ(moves(), "") << name;
    }
}

TEST_F(Truth, TheBuildCursorStaysInsideTheOuterWall) {
    open("yard.maze", "walls: 1\n\n######\n#S...#\n#..E.#\n######\n");
    play("UURRRRRR");
    press(SDLK_SPACE);
    EXPECT_THAT(screen<BuildScreen>().session().walls(), testing::ElementsAre(Cell{1, 4}));
}

TEST(WindowMessages, NameNoOptionOfTheCommandLine) {
    for (const char* text : {"#####\n##..#\n#####\n", "0 0 0 0 0\n0 2 1 3 0\n0 0 0 0 0\n", "#S?E#\n",
                             "@@x\nx@@\n", "#S~~#\n", "#####\n#S.E#\n#####\n\n#####\n#E.S#\n#####\n"}) {
        const Reading reading = readLevelText(text, "level");
        EXPECT_THAT(render(reading.diagnostics), HasSubstr(" --")) << text;
        EXPECT_THAT(renderForWindow(reading.diagnostics), Not(HasSubstr("--"))) << text;
    }
}

}  // namespace
}  // namespace clew::test
