#pragma once

#include <functional>
#include <string>

#include <tl/expected.hpp>

#include "ui/screens/navigation.hpp"

namespace clew {

/// Opens what the window starts on, over the title screen.
using Opening = std::function<void(Context&)>;
using LineWriter = std::function<void(const std::string&)>;

/// Runs the game in a window until the user quits. `announce` gets the line of each finished run, and
/// `warn` each problem with saving.
tl::expected<void, std::string> runGame(const Opening& opening, LineWriter announce, LineWriter warn);

}  // namespace clew
