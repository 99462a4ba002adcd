#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include <tl/expected.hpp>

#include "ui/screens/navigation.hpp"

namespace clew {

/// What the window can open on, besides the title screen.
struct OpenLevel {
    LevelSource source;
    Reading reading;
    Purpose purpose;
    std::optional<Strategy> strategy;
};

struct OpenFolder {
    std::filesystem::path folder;
};

struct OpenBlankEditor {
    std::filesystem::path file;
};

using Opening = std::variant<std::monostate, OpenLevel, OpenFolder, OpenBlankEditor>;
using LineWriter = std::function<void(const std::string&)>;

/// Runs the game in a window until the user quits. `announce` gets the line of each finished run, and
/// `warn` each problem with saving.
tl::expected<void, std::string> runGame(Opening opening, LineWriter announce, LineWriter warn);

}  // namespace clew
