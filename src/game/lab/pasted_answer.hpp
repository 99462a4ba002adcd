#pragma once

#include <optional>

#include "classroom/marking.hpp"
#include "game/lab/lab.hpp"
#include "game/library/level_source.hpp"

namespace clew {

/// What was pasted or dropped on the lab. Where it may be either, the user is asked.
struct PastedText {
    /// Its marks, if it may be an answer.
    std::optional<Marking> asAnswer;
    bool mayBeLevel = true;
};

/// Holds it against the backtracker if that is showing. A queue's search asks for a shortest route, and the
/// wall follower for any.
Task<PastedText> judgingPasted(PuzzlePtr puzzle, LabSetup showing, LevelSource source, bool isMeantAsAnswer);

}  // namespace clew
