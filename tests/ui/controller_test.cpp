#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::test {
namespace {

/// The game with one of SDL's virtual controllers plugged in.
class Controller : public testing::Test, public Game {
protected:
    Controller() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
        joystick_.reset(SDL_JoystickOpen(device));
        settle();
    }

    void set(SDL_GameControllerButton button, Uint8 state) {
        SDL_JoystickSetVirtualButton(joystick_.get(), button, state);
        settle();
    }

    void tap(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const auto button : buttons) {
            set(button, SDL_PRESSED);
            set(button, SDL_RELEASED);
        }
    }

    void push(SDL_GameControllerAxis axis, Sint16 amount) {
        SDL_JoystickSetVirtualAxis(joystick_.get(), axis, amount);
        settle();
    }

    std::string moves() { return screen<PlayScreen>().play().run().moves(); }

    int device;

private:
    Handle<SDL_Joystick, SDL_JoystickClose> joystick_;
};

constexpr auto padA = SDL_CONTROLLER_BUTTON_A;
constexpr auto padDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto padRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;

TEST_F(Controller, PlaysALevelFromTheTitleToTheNext) {
    tap({padA, padDown, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_Y});
    EXPECT_EQ(moves(), "H");
    tap({SDL_CONTROLLER_BUTTON_START, padDown, padA});
    EXPECT_EQ(moves(), "");
    tap({padRight, padRight, padDown, padDown, padDown, padDown, padDown, padRight, padRight});
    EXPECT_THAT(announced(), testing::ElementsAre(testing::EndsWith("stars 3")));
    tap({padA, padA});
    EXPECT_EQ(title(), "Winding Back");
}

TEST_F(Controller, TheStickStepsOncePerPushAndARuns) {
    open("long.maze", "S.......a.E");
    for (const Sint16 amount : std::array<Sint16, 6>{5'000, 30'000, 17'000, 30'000, 0, 25'000})
        push(SDL_CONTROLLER_AXIS_LEFTX, amount);
    push(SDL_CONTROLLER_AXIS_LEFTX, 0);
    EXPECT_EQ(moves(), "RR");
    set(padA, SDL_PRESSED);
    tap({padRight});
    EXPECT_EQ(moves(), "RRRRRRRR");
}

TEST_F(Controller, BuildsAWallAndLetsTheSolverRun) {
    open("yard.maze", "walls: 1\n\nS....\n.#.#.\n..E#.\n");
    tap({padDown, padDown, padRight, padA});
    push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    tap({padA});
    EXPECT_THAT(announced(), testing::ElementsAre(testing::EndsWith("stars 3")));
}

TEST_F(Controller, TheLeftTriggerUndoesOncePerPull) {
    open("long.maze", "S.........E");
    push(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    tap({padRight, padRight, padRight, padRight});
    for (const Sint16 amount : std::array<Sint16, 4>{20'000, 30'000, SDL_JOYSTICK_AXIS_MIN, 30'000})
        push(SDL_CONTROLLER_AXIS_TRIGGERLEFT, amount);
    EXPECT_EQ(moves(), "RR");
}

TEST_F(Controller, UnpluggingItStopsTheWalk) {
    open("long.maze", "S.........E");
    set(padRight, SDL_PRESSED);
    SDL_JoystickDetachVirtual(device);
    wait(Duration(1000));
    EXPECT_EQ(moves(), "R");
}

TEST_F(Controller, HoldsOffTheScreensaverForAWhile) {
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    tap({padDown});
    const Time now = context().schedule.now();
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    host().tick(host().tick(now + std::chrono::minutes(1)));
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST(Speaker, TriesAgainAfterAFailedOpen) {
    const std::vector<float> samples(1000);
    SdlSpeaker speaker;
    Time now;
    for (const bool isThere : {false, true}) {
        setenv("SDL_AUDIODRIVER", isThere ? "dummy" : "none", 1);
        speaker.tick(now += std::chrono::minutes(1));
        speaker.play(samples);
        EXPECT_EQ(speaker.isOpen(), isThere);
    }
}

TEST_F(Controller, DrawsInTheEditor) {
    tap({padDown, padDown, padDown, padDown, padA, padA, padRight, padA});
    const Workbench& bench = screen<EditorScreen>().bench();
    EXPECT_EQ(bench.document().grid().at(bench.cursor()), Tile::Wall);
}

}  // namespace
}  // namespace clew::test
