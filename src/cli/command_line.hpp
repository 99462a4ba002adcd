#pragma once

#include <span>

#include "cli/subcommand.hpp"

namespace clew::cli {

/// Runs the command that the arguments name. The first argument is the program's own name.
Status runProgram(std::span<const char* const> arguments);

}  // namespace clew::cli
