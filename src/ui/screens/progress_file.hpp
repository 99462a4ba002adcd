#pragma once

#include <filesystem>

#include "game/level_source.hpp"

namespace clew {

class Context;

// Carrying a player's progress from one machine to another.

bool isProgressFile(const std::filesystem::path& name);
void exportProgress(Context& context);
void askForProgress(Context& context);
void importProgress(Context& context, const LevelSource& file);

}  // namespace clew
