#pragma once

#include <array>
#include <memory>

#include "cli/subcommand.hpp"

namespace clew::cli {

// Each is defined in the file of its name, and the last three in window.cpp.
std::unique_ptr<Subcommand> solveCommand();
std::unique_ptr<Subcommand> replayCommand();
std::unique_ptr<Subcommand> checkCommand();
std::unique_ptr<Subcommand> compareCommand();
std::unique_ptr<Subcommand> convertCommand();
std::unique_ptr<Subcommand> generateCommand();
std::unique_ptr<Subcommand> renderCommand();
std::unique_ptr<Subcommand> editCommand();
std::unique_ptr<Subcommand> watchCommand();
std::unique_ptr<Subcommand> playCommand();

/// In the order that help lists them.
inline auto allSubcommands() {
    return std::array{solveCommand(),    replayCommand(), checkCommand(), compareCommand(), convertCommand(),
                      generateCommand(), renderCommand(), editCommand(),  watchCommand(),   playCommand()};
}

}  // namespace clew::cli
