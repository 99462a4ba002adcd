#pragma once

#include "game/library/level_source.hpp"

namespace clew {

class Context;

// Carrying a player's progress from one machine to another.

/// By what it holds, whatever it is called.
bool isProgressFile(const LevelSource& file);
void exportProgress(Context& context);
void askForProgress(Context& context);
void importProgress(Context& context, const LevelSource& file);

}  // namespace clew
