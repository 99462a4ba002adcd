#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace clew {

/// The keys that the user has bound, each by its command's name.
using KeyNames = std::map<std::string, std::string, std::less<>>;

inline constexpr std::array<std::string_view, 3> themeNames{"light", "dark", "high-contrast"};
/// Stands for whichever of them suits the system's own.
inline constexpr std::string_view systemTheme = "system";
inline constexpr std::array interfaceScales{75, 90, 100, 110, 125, 150};

struct Settings {
    std::string theme{systemTheme};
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
    /// In a browser: the player has progress to lose, and has been told how to keep it.
    bool hasProgress = false;
    bool knowsOfStorage = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace clew
