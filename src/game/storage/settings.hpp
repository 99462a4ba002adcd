#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace clew {

/// The keys that the user has bound, each by its command's name.
using KeyNames = std::map<std::string, std::string, std::less<>>;

inline constexpr std::array<std::string_view, 3> themeNames{"dark", "light", "high-contrast"};
inline constexpr std::array interfaceScales{75, 90, 100, 110, 125};

struct Settings {
    std::string theme{themeNames[0]};
    /// Both in percent.
    int scale = 100;
    int volume = 60;
    /// Without it, the system's setting holds.
    std::optional<bool> reducedMotion;
    bool rival = true;
    /// The map shows where each move would take the Minotaur.
    bool foresee = false;
    bool fullScreen = false;
    KeyNames keys;

    /// The file name of the campaign's level that the level list opens on.
    std::string place;

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace clew
