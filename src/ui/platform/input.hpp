#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/time.hpp"
#include "maze/geometry.hpp"
#include "ui/draw/rect.hpp"
#include "ui/platform/sdl.hpp"

namespace clew {

/// A key or a controller's button going down, or repeating while it is held.
struct Press {
    /// The key by what it types, and by where it is on the keyboard.
    SDL_Keycode key = SDLK_UNKNOWN;
    SDL_Scancode place = SDL_SCANCODE_UNKNOWN;
    SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
    /// On a controller, holding A stands for Shift.
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
    bool repeat = false;

    /// A first press of this key, without Ctrl.
    bool is(SDL_Keycode other) const { return key == other && !ctrl && !repeat; }
    bool isCtrl(SDL_Keycode other) const { return key == other && ctrl && !repeat; }
    bool isButton(SDL_GameControllerButton other) const { return button == other && !repeat; }

    /// The arrow keys, the pad or the left stick.
    std::optional<Direction> direction() const;
    bool accepts() const {
        return is(SDLK_RETURN) || is(SDLK_KP_ENTER) || is(SDLK_SPACE) || isButton(SDL_CONTROLLER_BUTTON_A);
    }
    bool goesBack() const {
        return is(SDLK_ESCAPE) || isButton(SDL_CONTROLLER_BUTTON_B) || isButton(SDL_CONTROLLER_BUTTON_START);
    }
};

struct Pointer {
    enum class Kind { Down, Move, Up, Wheel };
    enum class Button { None, Left, Middle, Right };

    Kind kind;
    Point at;
    /// The button that is down.
    Button button = Button::None;
    /// Notches, away from the user.
    int wheel = 0;
};

struct Typed {
    std::string text;
};

struct Dropped {
    std::filesystem::path path;
};

using InputEvent = std::variant<Press, Pointer, Typed, Dropped>;

/// Turns SDL's events into the game's, and repeats what is held on the game's own timer.
class Input {
public:
    struct Pace {
        Duration delay;
        Duration interval;
    };

    /// `unitsPerPoint` converts the mouse's coordinates.
    std::optional<InputEvent> translate(const SDL_Event& event, Time now, float unitsPerPoint);

    std::optional<Time> nextRepeat(Pace pace) const;
    /// The press that is due to repeat, if one is.
    std::optional<Press> repeat(Pace pace, Time now);
    void releaseAll() { held_.clear(); }

    /// Whether the last press came from a controller.
    bool usesController() const { return usesController_; }

private:
    Press hold(Press press, Time now);
    void release(const Press& press, Time now);
    std::optional<InputEvent> moveStick(const SDL_ControllerAxisEvent& event, Time now);
    std::optional<InputEvent> movePointer(const SDL_Event& event, float unitsPerPoint);
    void applyModifiers(Press& press) const;

    std::map<SDL_JoystickID, Handle<SDL_GameController, SDL_GameControllerClose>> controllers_;
    /// The last one repeats.
    std::vector<Press> held_;
    Time heldSince_;
    Uint16 modifiers_ = 0;
    bool holdsA_ = false;
    SDL_Point stick_{};
    SDL_GameControllerButton stickButton_ = SDL_CONTROLLER_BUTTON_INVALID;
    Pointer pointer_{};
    bool usesController_ = false;
};

}  // namespace clew
