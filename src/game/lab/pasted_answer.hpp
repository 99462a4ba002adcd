#pragma once

#include <optional>

#include "classroom/marking.hpp"
#include "game/library/level_source.hpp"
#include "game/session/puzzle.hpp"

namespace clew {

/// What was pasted or dropped on the lab. Where it may be either, the user is asked.
struct PastedText {
    /// Its marks, if it may be an answer.
    std::optional<Marking> asAnswer;
    bool mayBeLevel = true;
};

/// A table with this maze's walls is an answer.
Task<PastedText> judgingPasted(PuzzlePtr puzzle, Strategy strategy, LevelSource source);

}  // namespace clew
