#pragma once

#include <array>
#include <map>
#include <vector>

#include "platform/desktop/sdl.hpp"
#include "platform/event.hpp"

namespace clew {

/// Turns SDL's events into the game's, and keeps the controllers open.
class EventTranslator {
public:
    /// `density` is the pixels in a unit of the mouse's coordinates.
    std::vector<Event> translate(const SDL_Event& event, float density);

private:
    std::vector<Event> translateKey(const SDL_KeyboardEvent& event);
    std::vector<Event> translateAxis(const SDL_ControllerAxisEvent& event);
    std::vector<Event> translatePointer(const SDL_Event& event, float density);

    std::map<SDL_JoystickID, Handle<SDL_GameController, SDL_GameControllerClose>> controllers_;
    Stick stick_;
    /// The left one, and the right.
    std::array<bool, 2> pullsTrigger_{};
    Pointer pointer_{};
    /// What the key in the next event types, where the system has said.
    char symbol_ = 0;
};

}  // namespace clew
