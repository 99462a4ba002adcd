#include "platform/keyboard.hpp"

#include <SDL.h>

namespace clew {
namespace {

// `Key` and `KeyPlace` are numbered as SDL's keycodes and scancodes are.
static_assert(static_cast<SDL_Keycode>(Key::Up) == SDLK_UP &&
              static_cast<SDL_Keycode>(Key::Shift) == SDLK_LSHIFT);

bool hasLatinLetters() {
    return SDL_GetScancodeFromKey(SDLK_e) != SDL_SCANCODE_UNKNOWN;
}

}  // namespace

Key keyAt(KeyPlace place) {
    const auto code = static_cast<SDL_Scancode>(place);
    const auto key = static_cast<Key>(SDL_GetKeyFromScancode(code));
    const bool goesByPlace = key == Key::Unknown || (isCharacter(key) && !hasLatinLetters());
    return goesByPlace ? static_cast<Key>(SDL_GetKeyFromName(SDL_GetScancodeName(code))) : key;
}

KeyPlace placeOf(Key key) {
    for (int code = SDL_SCANCODE_A; code < SDL_NUM_SCANCODES && key != Key::Unknown; ++code) {
        if (keyAt(static_cast<KeyPlace>(code)) == key) return static_cast<KeyPlace>(code);
    }
    return KeyPlace::Nowhere;
}

std::string nameOf(Key key) {
    return SDL_GetKeyName(static_cast<SDL_Keycode>(key));
}

std::string nameOf(KeyPlace place) {
    return SDL_GetScancodeName(static_cast<SDL_Scancode>(place));
}

Key keyNamed(const std::string& name) {
    const SDL_Keycode code = SDL_GetKeyFromName(name.c_str());
    // A letter of another script stands for its key.
    const auto place = static_cast<KeyPlace>(code > SDLK_DELETE ? SDL_GetScancodeFromKey(code) : 0);
    return place != KeyPlace::Nowhere ? keyAt(place) : static_cast<Key>(code);
}

KeyPlace placeNamed(const std::string& name) {
    return static_cast<KeyPlace>(SDL_GetScancodeFromName(name.c_str()));
}

}  // namespace clew
