#pragma once

#include "cli/level_options.hpp"
#include "cli/subcommand.hpp"
#include "ui/launch.hpp"

namespace clew::cli {

/// Runs the game until the user quits.
Status openWindow(const Opening& opening, Console& console);

/// Reads the level first, so that a bad one is refused on the terminal and no window opens.
Status openWindowOn(const LevelInput& input, Purpose purpose, Console& console,
                    const StrategyOptions& strategy = {});

/// `LevelInput`'s parameters, for a command that can do without the file.
std::vector<Parameter> withOptionalFile(LevelInput& input, std::string name, std::string help);

}  // namespace clew::cli
