#pragma once

#include <optional>

#include "game/homework/marking.hpp"
#include "game/level_source.hpp"
#include "game/puzzle.hpp"

namespace clew {

/// Marks what was pasted or dropped on the lab. Empty where that is more likely a level than an answer.
Task<std::optional<Marking>> markingIfAnswer(PuzzlePtr puzzle, Strategy strategy, LevelSource source);

}  // namespace clew
