#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace clew {

/// What a key can be bound to. The first four are in the order of `Direction`.
enum class Control : std::uint8_t { Up, Down, Left, Right, WindBack, Hint, Nudge, Restart, Lab, Edit };

struct ControlInfo {
    /// In the settings file.
    std::string_view name;
    std::string_view label;
    std::string_view defaultKey;
};

/// In the order of `Control`.
inline constexpr auto controls = std::to_array<ControlInfo>({
    {"up", "Walk up", "W"},
    {"down", "Walk down", "S"},
    {"left", "Walk left", "A"},
    {"right", "Walk right", "D"},
    {"wind_back", "Wind back", "Backspace"},
    {"hint", "Hint", "H"},
    {"nudge", "Nudge", "N"},
    {"restart", "Restart", "R"},
    {"lab", "Solver lab", "L"},
    {"edit", "Edit level", "E"},
});

/// A key's name for each control.
using KeyNames = std::array<std::string, controls.size()>;

inline KeyNames defaultKeys() {
    KeyNames keys;
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = controls[i].defaultKey;
    return keys;
}

inline constexpr std::array<std::string_view, 3> themeNames{"dark", "light", "high-contrast"};
inline constexpr std::array interfaceScales{75, 90, 100, 110, 125};

struct Settings {
    std::string theme{themeNames[0]};
    /// Both in percent.
    int scale = 100;
    int volume = 60;
    bool reducedMotion = false;
    bool rival = true;
    bool fullScreen = false;
    KeyNames keys = defaultKeys();

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace clew
