#include "ui/platform/bindings.hpp"

#include <algorithm>
#include <array>

namespace clew {
namespace {

struct PadBinding {
    Control control;
    SDL_GameControllerButton button;
    const char* label;
};

constexpr std::array padBindings{PadBinding{Control::WindBack, SDL_CONTROLLER_BUTTON_B, "B"},
                                 PadBinding{Control::Hint, SDL_CONTROLLER_BUTTON_Y, "Y"},
                                 PadBinding{Control::Nudge, SDL_CONTROLLER_BUTTON_X, "X"},
                                 PadBinding{Control::Restart, SDL_CONTROLLER_BUTTON_BACK, "Back"}};

bool walks(Control control) {
    return control <= Control::Right;
}

SDL_Keycode keyOf(Control control, const KeyNames& keys) {
    const char* name = keys[static_cast<std::size_t>(control)].c_str();
    return walks(control) ? SDL_GetKeyFromScancode(SDL_GetScancodeFromName(name)) : SDL_GetKeyFromName(name);
}

const char* nameFor(Control control, SDL_Keycode key, SDL_Scancode place) {
    return walks(control) ? SDL_GetScancodeName(place) : SDL_GetKeyName(key);
}

}  // namespace

std::optional<Control> controlFor(const Press& press, const KeyNames& keys) {
    if (press.ctrl || press.alt) return std::nullopt;
    if (const auto direction = press.direction()) return static_cast<Control>(*direction);
    if (const auto* pad = std::ranges::find(padBindings, press.button, &PadBinding::button);
        pad != padBindings.end()) {
        return pad->control;
    }
    if (press.key == SDLK_UNKNOWN) return std::nullopt;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto control = static_cast<Control>(i);
        if (walks(control) ? SDL_GetScancodeFromName(keys[i].c_str()) == press.place
                           : keyOf(control, keys) == press.key) {
            return control;
        }
    }
    return std::nullopt;
}

std::string labelOf(Control control, const KeyNames& keys, bool controller) {
    const auto* pad = std::ranges::find(padBindings, control, &PadBinding::control);
    return controller && pad != padBindings.end() ? pad->label : SDL_GetKeyName(keyOf(control, keys));
}

bool isBindable(const Press& press) {
    constexpr std::array reserved{SDLK_UNKNOWN, SDLK_ESCAPE, SDLK_F11, SDLK_PLUS,
                                  SDLK_EQUALS,  SDLK_MINUS,  SDLK_0};
    return !press.direction() && std::ranges::count(reserved, press.key) == 0;
}

void bind(Control control, const Press& press, KeyNames& keys) {
    if (const auto holder = controlFor({.key = press.key, .place = press.place}, keys)) {
        const SDL_Keycode old = keyOf(control, keys);
        keys[static_cast<std::size_t>(*holder)] = nameFor(*holder, old, SDL_GetScancodeFromKey(old));
    }
    keys[static_cast<std::size_t>(control)] = nameFor(control, press.key, press.place);
}

}  // namespace clew
