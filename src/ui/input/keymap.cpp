#include "ui/input/keymap.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "base/text.hpp"

namespace clew {
namespace {

Key keyAfter(Key key, int nth) {
    return static_cast<Key>(static_cast<char32_t>(key) + nth);
}

bool isSign(Key key) {
    return isCharacter(key) && key != Key::Space && !isLetter(static_cast<char>(key));
}

Keymap::Fit fitOf(Chord chord, const Press& press, bool anyModifiers) {
    const auto [shift, ctrl, alt] = press.held;
    const bool isKey =
        isSign(chord.key) ? static_cast<Key>(press.symbol) == chord.key : press.key == chord.key;
    const bool modifiersFit =
        ctrl == chord.held.ctrl && alt == chord.held.alt && (shift || !chord.held.shift);
    if (chord.key == Key::Unknown || !isKey || !(modifiersFit || anyModifiers)) return Keymap::Fit::None;
    return chord.held.shift ? Keymap::Fit::Exact : Keymap::Fit::Loose;
}

std::string spelling(Chord chord) {
    const std::string key = chord.key == Key::Escape  ? "Esc"
                            : chord.key == Key::Enter ? "Enter"
                                                      : nameOf(chord.key);
    return std::string(chord.held.ctrl ? "Ctrl+" : "") + (chord.held.shift ? "Shift+" : "") + key;
}

}  // namespace

Keymap::Keymap(KeyNames names, bool controller) : names_(std::move(names)), controller_(controller) {
    const auto claim = [this](Command command, KeyPlace place) {
        const bool taken =
            std::ranges::any_of(places_, [&](const auto& entry) { return entry.second == place; });
        if (place != KeyPlace::Nowhere && !taken) places_.try_emplace(command, place);
    };
    std::vector<CommandInfo> commands;
    std::ranges::copy_if(allCommands(), std::back_inserter(commands),
                         [](const CommandInfo& info) { return !info.bound.empty(); });
    // A key that the player chose is never lost to another command's default.
    std::stable_partition(commands.begin(), commands.end(), [this](const CommandInfo& info) {
        return info.has(CommandInfo::BoundByPlace) || names_.contains(info.name);
    });
    // Where a layout lacks a command's letter or puts it among the walking keys, as Colemak does with R, the
    // command takes the letter's place on a US keyboard.
    for (const bool isFallback : {false, true}) {
        for (const CommandInfo& info : commands) {
            const auto chosen = names_.find(info.name);
            const std::string name(chosen != names_.end() ? chosen->second : info.bound);
            claim(info.command, isFallback || info.has(CommandInfo::BoundByPlace) ? placeNamed(name)
                                                                                  : placeOf(keyNamed(name)));
            if (isFallback) claim(info.command, placeNamed(std::string(info.bound)));
        }
    }
}

Keymap::Fit Keymap::fit(Command command, const Press& press, int nth) const {
    const CommandInfo& info = infoOf(command);
    if (press.repeat && !info.has(CommandInfo::Repeats)) return Fit::None;
    if (press.button != PadButton::Unknown)
        return std::ranges::count(info.buttons, press.button) > 0 ? Fit::Loose : Fit::None;

    const auto bound = places_.find(command);
    const bool isBound =
        bound != places_.end() && press.key == keyAt(bound->second) && !press.held.ctrl && !press.held.alt;
    Fit best = isBound ? Fit::Exact : Fit::None;
    for (Chord chord : info.keys) {
        if (chord.key != Key::Unknown) chord.key = keyAfter(chord.key, nth);
        best = std::max(best, fitOf(chord, press, info.has(CommandInfo::AnyModifiers)));
    }
    return best;
}

bool Keymap::isHeld(Command command, const Press& press) {
    const CommandInfo& info = infoOf(command);
    if (press.button != PadButton::Unknown && info.buttons[0] == PadButton::Unknown) return false;
    return info.keys[0].key == Key::Shift ? press.held.shift : press.held.ctrl;
}

std::string Keymap::nameOf(Command command) const {
    constexpr std::array buttonNames{"",   "A",  "B",  "X",  "Y",    "Back", "Start", "LB",
                                     "RB", "LT", "RT", "Up", "Down", "Left", "Right"};
    const CommandInfo& info = infoOf(command);
    if (const auto caption = controller_ ? info.caption.controller : info.caption.keyboard; !caption.empty())
        return std::string(caption);
    return controller_ ? buttonNames[static_cast<std::size_t>(info.buttons[0])] : keyNameOf(command);
}

std::string Keymap::keyNameOf(Command command, int nth) const {
    if (const auto bound = places_.find(command); bound != places_.end())
        return spelling(keyAt(bound->second));
    // In a level, a key that the player has bound is lost to any other command.
    const CommandInfo& info = infoOf(command);
    const auto isTaken = [&](const auto& bound) { return keyAt(bound.second) == info.keys[0].key; };
    const bool givesWay = ((info.bar.bars & (PlayBar | BuildBar)) != 0 || command == Command::Go) &&
                          std::ranges::any_of(places_, isTaken);
    const Chord chord = info.keys[givesWay ? 1 : 0];
    return chord.key == Key::Unknown ? "" : spelling({keyAfter(chord.key, nth), chord.held});
}

bool Keymap::hasMenuKey(Command command) const {
    const auto bound = places_.find(command);
    if (bound == places_.end()) return false;
    const Press press{keyAt(bound->second)};
    return fit(Command::Accept, press) != Fit::None || fit(Command::Next, press) != Fit::None;
}

bool Keymap::isBindable(const Press& press) const {
    constexpr std::array reserved{Command::Back,      Command::FullScreen, Command::Up,     Command::Down,
                                  Command::Left,      Command::Right,      Command::ZoomIn, Command::ZoomOut,
                                  Command::ZoomReset, Command::Next};
    const bool isModifier = press.key >= Key::Ctrl && press.key <= Key::LastModifier;
    if (isModifier || press.key == Key::Enter || press.key == Key::KeypadEnter) return false;
    // A key that is bound works bare, whatever was held when it was chosen.
    const Press bare{press.key, press.place, press.held.shift ? static_cast<char>(press.key) : press.symbol};
    const auto keeps = [&](Command command) { return fit(command, bare) != Fit::None; };
    return press.key != Key::Unknown && std::ranges::none_of(reserved, keeps);
}

KeyNames Keymap::rebound(Command command, const Press& press) const {
    KeyNames names = names_;
    const auto bind = [&](Command bound, KeyPlace place) {
        const CommandInfo& info = infoOf(bound);
        names[std::string(info.name)] =
            info.has(CommandInfo::BoundByPlace) ? clew::nameOf(place) : clew::nameOf(keyAt(place));
    };
    for (const auto& [other, place] : places_) {
        if (place == press.place && places_.contains(command)) bind(other, places_.at(command));
    }
    bind(command, press.place);
    return names;
}

}  // namespace clew
