#pragma once

#include <memory>
#include <vector>

#include "cli/command.hpp"

namespace clew::cli {

// Each is defined in the file of its name.
std::unique_ptr<Command> solveCommand();
std::unique_ptr<Command> replayCommand();
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> convertCommand();
std::unique_ptr<Command> generateCommand();
std::unique_ptr<Command> renderCommand();
std::unique_ptr<Command> editCommand();
std::unique_ptr<Command> watchCommand();
std::unique_ptr<Command> playCommand();

/// In the order that help lists them.
inline std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;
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
