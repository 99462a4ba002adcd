#include "ui/platform/input.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace clew {
namespace {

// In the order of `Direction`.
constexpr std::array arrowKeys{SDLK_UP, SDLK_DOWN, SDLK_LEFT, SDLK_RIGHT};
constexpr std::array padButtons{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT};

/// The stick engages further out than it lets go, so that it does not chatter.
constexpr int stickEngages = 18'000;
constexpr int stickLetsGo = 11'000;

Press pressOf(const SDL_Keysym& key) {
    // A layout without Latin letters still has the shortcuts, where the US layout has them.
    const bool isLetterKey = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    const bool isForeign = isLetterKey && key.sym > 0x24f && (key.sym & SDLK_SCANCODE_MASK) == 0;
    return {.key = isForeign ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym, .place = key.scancode};
}

bool isModifier(SDL_Scancode key) {
    return (key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI) || key == SDL_SCANCODE_CAPSLOCK ||
           key == SDL_SCANCODE_NUMLOCKCLEAR || key == SDL_SCANCODE_MODE;
}

Pointer::Button buttonOf(Uint8 button) {
    switch (button) {
        case SDL_BUTTON_LEFT: return Pointer::Button::Left;
        case SDL_BUTTON_MIDDLE: return Pointer::Button::Middle;
        case SDL_BUTTON_RIGHT: return Pointer::Button::Right;
        default: return Pointer::Button::None;
    }
}

}  // namespace

std::optional<Direction> Press::direction() const {
    for (const Direction way : allDirections) {
        if (key == arrowKeys[indexOf(way)] || button == padButtons[indexOf(way)]) return way;
    }
    return std::nullopt;
}

std::optional<InputEvent> Input::translate(const SDL_Event& event, Time now, float unitsPerPoint) {
    switch (event.type) {
        case SDL_KEYDOWN:
            modifiers_ = event.key.keysym.mod;
            if (event.key.repeat != 0 || isModifier(event.key.keysym.scancode)) break;
            return hold(pressOf(event.key.keysym), now);
        case SDL_KEYUP:
            modifiers_ = event.key.keysym.mod;
            release(pressOf(event.key.keysym), now);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: {
            const Press press{.button = static_cast<SDL_GameControllerButton>(event.cbutton.button)};
            const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
            if (press.button == SDL_CONTROLLER_BUTTON_A) holdsA_ = down;
            if (down) return hold(press, now);
            release(press, now);
            break;
        }
        case SDL_CONTROLLERAXISMOTION: return moveStick(event.caxis, now);
        case SDL_CONTROLLERDEVICEADDED:
            controllers_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
                SDL_GameControllerOpen(event.cdevice.which));
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            controllers_.erase(event.cdevice.which);
            holdsA_ = false;
            releaseAll();
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) releaseAll();
            break;
        case SDL_TEXTINPUT: return Typed{event.text.text};
        case SDL_DROPFILE: return Dropped{SdlText(event.drop.file).get()};
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        default: return movePointer(event, unitsPerPoint);
    }
    return std::nullopt;
}

std::optional<Time> Input::nextRepeat(Pace pace) const {
    if (held_.empty()) return std::nullopt;
    return heldSince_ + (held_.back().repeat ? pace.interval : pace.delay);
}

std::optional<Press> Input::repeat(Pace pace, Time now) {
    if (held_.empty() || now < nextRepeat(pace)) return std::nullopt;
    heldSince_ = now;
    held_.back().repeat = true;
    applyModifiers(held_.back());
    return held_.back();
}

Press Input::hold(Press press, Time now) {
    release(press, now);
    usesController_ = press.button != SDL_CONTROLLER_BUTTON_INVALID;
    applyModifiers(press);
    heldSince_ = now;
    return held_.emplace_back(press);
}

void Input::release(const Press& press, Time now) {
    const auto isSame = [&](const Press& other) {
        return other.place == press.place && other.button == press.button;
    };
    if (!held_.empty() && isSame(held_.back())) heldSince_ = now;
    std::erase_if(held_, isSame);
}

void Input::applyModifiers(Press& press) const {
    press.shift = (modifiers_ & KMOD_SHIFT) != 0 || holdsA_;
    press.ctrl = (modifiers_ & (KMOD_CTRL | KMOD_GUI)) != 0;
    press.alt = (modifiers_ & KMOD_LALT) != 0;
}

std::optional<InputEvent> Input::moveStick(const SDL_ControllerAxisEvent& event, Time now) {
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) stick_.x = event.value;
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) stick_.y = event.value;
    const std::array pushes{-stick_.y, stick_.y, -stick_.x, stick_.x};

    const auto* engaged = std::ranges::find(padButtons, stickButton_);
    if (engaged != padButtons.end()) {
        if (pushes[engaged - padButtons.begin()] > stickLetsGo) return std::nullopt;
        release({.button = std::exchange(stickButton_, SDL_CONTROLLER_BUTTON_INVALID)}, now);
    }
    const auto* strongest = std::ranges::max_element(pushes);
    if (*strongest < stickEngages) return std::nullopt;
    stickButton_ = padButtons[strongest - pushes.begin()];
    return hold({.button = stickButton_}, now);
}

std::optional<InputEvent> Input::movePointer(const SDL_Event& event, float unitsPerPoint) {
    const auto at = [&](int x, int y) {
        return Point{static_cast<float>(x) * unitsPerPoint, static_cast<float>(y) * unitsPerPoint};
    };
    const Pointer::Button held = pointer_.button;
    switch (event.type) {
        case SDL_MOUSEMOTION:
            return pointer_ = {Pointer::Kind::Move, at(event.motion.x, event.motion.y), held};
        case SDL_MOUSEWHEEL: return Pointer{Pointer::Kind::Wheel, pointer_.at, held, event.wheel.y};
        case SDL_MOUSEBUTTONDOWN:
            usesController_ = false;
            return pointer_ = {Pointer::Kind::Down, at(event.button.x, event.button.y),
                               buttonOf(event.button.button)};
        case SDL_MOUSEBUTTONUP:
            pointer_ = {Pointer::Kind::Up, at(event.button.x, event.button.y)};
            return Pointer{Pointer::Kind::Up, pointer_.at, held};
        default: return std::nullopt;
    }
}

}  // namespace clew
