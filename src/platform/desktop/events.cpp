#include "platform/desktop/events.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "platform/desktop/x11.hpp"

namespace clew {
namespace {

PadButton padButtonOf(Uint8 button) {
    // In the order of `PadButton`, after `Unknown`. The triggers are axes.
    constexpr std::array known{SDL_CONTROLLER_BUTTON_A,
                               SDL_CONTROLLER_BUTTON_B,
                               SDL_CONTROLLER_BUTTON_X,
                               SDL_CONTROLLER_BUTTON_Y,
                               SDL_CONTROLLER_BUTTON_BACK,
                               SDL_CONTROLLER_BUTTON_START,
                               SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                               SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                               SDL_CONTROLLER_BUTTON_INVALID,
                               SDL_CONTROLLER_BUTTON_INVALID,
                               SDL_CONTROLLER_BUTTON_DPAD_UP,
                               SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                               SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                               SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    const auto* found = std::ranges::find(known, static_cast<SDL_GameControllerButton>(button));
    return found == known.end() ? PadButton::Unknown : static_cast<PadButton>(found - known.begin() + 1);
}

Pointer::Button mouseButtonOf(Uint8 button) {
    switch (button) {
        case SDL_BUTTON_LEFT: return Pointer::Button::Left;
        case SDL_BUTTON_MIDDLE: return Pointer::Button::Middle;
        case SDL_BUTTON_RIGHT: return Pointer::Button::Right;
        default: return Pointer::Button::None;
    }
}

/// By meaning, because users move Esc and Ctrl to Caps Lock.
bool isModifier(SDL_Keycode key) {
    return (key >= SDLK_LCTRL && key <= SDLK_RGUI) || key == SDLK_CAPSLOCK || key == SDLK_NUMLOCKCLEAR ||
           key == SDLK_MODE;
}

char symbolOf(Key key) {
    switch (static_cast<SDL_Keycode>(key)) {
        case SDLK_KP_PLUS: return '+';
        case SDLK_KP_MINUS: return '-';
        case SDLK_KP_0: return '0';
        default: return static_cast<char>(isCharacter(key) && key < Key::Delete ? key : Key::Unknown);
    }
}

std::vector<Event> windowEvents(Uint8 what) {
    switch (what) {
        case SDL_WINDOWEVENT_CLOSE: return {Signal::CloseAsked};
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_SIZE_CHANGED: return {Signal::Stale};
        case SDL_WINDOWEVENT_FOCUS_LOST: return {Signal::InputLost};
        case SDL_WINDOWEVENT_FOCUS_GAINED: return {Signal::FocusGained};
        default: return {};
    }
}

}  // namespace

std::vector<Event> EventTranslator::translate(const SDL_Event& event, float density) {
    switch (event.type) {
        // A signal, since closing the window does not send this.
        case SDL_QUIT: return {Signal::Terminate};
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET: return {Signal::TexturesLost};
        case SDL_KEYMAPCHANGED: return {Signal::Stale};
        case SDL_WINDOWEVENT: return windowEvents(event.window.event);
        case SDL_SYSWMEVENT: symbol_ = symbolTypedOnX11(*event.syswm.msg).value_or(symbol_); return {};
        case SDL_KEYDOWN:
        case SDL_KEYUP: return translateKey(event.key);
        case SDL_TEXTINPUT: return {Typed{event.text.text}};
        case SDL_CONTROLLERBUTTONDOWN: return {Press{.button = padButtonOf(event.cbutton.button)}};
        case SDL_CONTROLLERBUTTONUP: return {Release{.button = padButtonOf(event.cbutton.button)}};
        case SDL_CONTROLLERAXISMOTION: return translateAxis(event.caxis);
        case SDL_CONTROLLERDEVICEADDED:
            controllers_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
                SDL_GameControllerOpen(event.cdevice.which));
            return {};
        case SDL_CONTROLLERDEVICEREMOVED: controllers_.erase(event.cdevice.which); return {Signal::InputLost};
        case SDL_DROPFILE: return {Dropped{SdlText(event.drop.file).get()}};
        case SDL_DROPTEXT: SDL_free(event.drop.file); return {};
        default: return translatePointer(event, density);
    }
}

std::vector<Event> EventTranslator::translateKey(const SDL_KeyboardEvent& event) {
    const auto [code, meaning, held, unused] = event.keysym;
    const auto place = static_cast<KeyPlace>(code);
    const char typed = std::exchange(symbol_, 0);
    std::vector<Event> events{
        Modifiers{(held & KMOD_SHIFT) != 0, (held & (KMOD_CTRL | KMOD_GUI)) != 0, (held & KMOD_LALT) != 0}};
    if (event.type == SDL_KEYUP) {
        events.emplace_back(Release{place});
    } else if (event.repeat == 0 && !isModifier(meaning)) {
        const Key key = keyAt(place);
        events.emplace_back(Press{key, place, typed != 0 && isCharacter(key) ? typed : symbolOf(key)});
    }
    return events;
}

std::vector<Event> EventTranslator::translateAxis(const SDL_ControllerAxisEvent& event) {
    const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    if (event.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        (event.axis == SDL_CONTROLLER_AXIS_LEFTX ? stick_.at.x : stick_.at.y) = value;
        return {stick_};
    }
    const bool isRight = event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    if (!isRight && event.axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT) return {};
    // A trigger engages further in than it lets go, so that it does not chatter.
    bool& pulled = pullsTrigger_[isRight ? 1 : 0];
    const bool pulls = value > (pulled ? 0.3F : 0.6F);
    if (std::exchange(pulled, pulls) == pulls) return {};
    const PadButton trigger = isRight ? PadButton::RightTrigger : PadButton::LeftTrigger;
    if (pulls) return {Press{.button = trigger}};
    return {Release{.button = trigger}};
}

std::vector<Event> EventTranslator::translatePointer(const SDL_Event& event, float density) {
    const auto at = [&](int x, int y) {
        return Point{static_cast<float>(x) * density, static_cast<float>(y) * density};
    };
    const Pointer::Button held = pointer_.button;
    switch (event.type) {
        case SDL_MOUSEMOTION:
            return {pointer_ = {Pointer::Kind::Move, at(event.motion.x, event.motion.y), held}};
        case SDL_MOUSEWHEEL: return {Pointer{Pointer::Kind::Wheel, pointer_.at, held, event.wheel.y}};
        case SDL_MOUSEBUTTONDOWN:
            return {pointer_ = {Pointer::Kind::Down, at(event.button.x, event.button.y),
                                mouseButtonOf(event.button.button)}};
        case SDL_MOUSEBUTTONUP:
            pointer_ = {Pointer::Kind::Up, at(event.button.x, event.button.y)};
            return {Pointer{Pointer::Kind::Up, pointer_.at, held}};
        default: return {};
    }
}

}  // namespace clew
