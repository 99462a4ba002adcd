#pragma once

#include <memory>
#include <vector>

#include "cli/subcommand.hpp"

namespace clew::cli {

// Each is defined in the file of its name.
std::unique_ptr<Subcommand> solveCommand();
std::unique_ptr<Subcommand> replayCommand();
std::unique_ptr<Subcommand> checkCommand();
std::unique_ptr<Subcommand> convertCommand();
std::unique_ptr<Subcommand> generateCommand();
std::unique_ptr<Subcommand> renderCommand();
std::unique_ptr<Subcommand> editCommand();
std::unique_ptr<Subcommand> watchCommand();
std::unique_ptr<Subcommand> playCommand();

/// In the order that help lists them.
inline std::vector<std::unique_ptr<Subcommand>> allSubcommands() {
    std::vector<std::unique_ptr<Subcommand>> commands;
    commands.push_back(solveCommand());
    commands.push_back(replayCommand());
    commands.push_back(checkCommand());
    commands.push_back(convertCommand());
    commands.push_back(generateCommand());
    commands.push_back(renderCommand());
    commands.push_back(editCommand());
    commands.push_back(watchCommand());
    commands.push_back(playCommand());
    return commands;
}

}  // namespace clew::cli
