#include "ui/input/input.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace clew {

std::optional<Press> Input::take(const Event& event, Time now) {
    if (const auto* press = std::get_if<Press>(&event)) return hold(*press, now);
    if (const auto* stick = std::get_if<Stick>(&event)) return moveStick(stick->at, now);
    if (const auto* released = std::get_if<Release>(&event)) release(*released, now);
    if (const auto* modifiers = std::get_if<Modifiers>(&event)) modifiers_ = *modifiers;
    if (const auto* pointer = std::get_if<Pointer>(&event))
        usesController_ &= pointer->kind != Pointer::Kind::Down;
    if (const auto* signal = std::get_if<Signal>(&event); signal != nullptr && *signal == Signal::InputLost) {
        holdsA_ = false;
        stopRepeating();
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
    held_.back().held = modifiers();
    return held_.back();
}

Press Input::hold(Press press, Time now) {
    release({press.place, press.button}, now);
    usesController_ = press.key == Key::Unknown && press.place == KeyPlace::Nowhere;
    holdsA_ |= press.button == PadButton::A;
    press.held = modifiers();
    heldSince_ = now;
    return held_.emplace_back(press);
}

void Input::release(Release released, Time now) {
    const auto isSame = [&](const Press& press) {
        return press.place == released.place && press.button == released.button;
    };
    holdsA_ &= released.button != PadButton::A;
    if (!held_.empty() && isSame(held_.back())) heldSince_ = now;
    std::erase_if(held_, isSame);
}

Modifiers Input::modifiers() const {
    return {modifiers_.shift || holdsA_, modifiers_.ctrl, modifiers_.alt};
}

std::optional<Press> Input::moveStick(Point stick, Time now) {
    // The stick engages further out than it lets go, so that it does not chatter.
    constexpr float engages = 0.55F;
    constexpr float letsGo = 0.34F;
    constexpr std::array buttons{PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right};
    const std::array pushes{-stick.y, stick.y, -stick.x, stick.x};

    if (const auto* engaged = std::ranges::find(buttons, stickButton_); engaged != buttons.end()) {
        if (pushes[engaged - buttons.begin()] > letsGo) return std::nullopt;
        release({.button = std::exchange(stickButton_, PadButton::Unknown)}, now);
    }
    const auto* strongest = std::ranges::max_element(pushes);
    if (*strongest < engages) return std::nullopt;
    stickButton_ = buttons[strongest - pushes.begin()];
    return hold({.button = stickButton_}, now);
}

}  // namespace clew
