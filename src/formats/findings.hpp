#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/diagnostic.hpp"
#include "maze/board.hpp"

namespace clew {

/// Something that is wrong with a level, or probably not what its author meant.
struct Finding {
    enum class Kind {
        Flaw,
        NoWayOut,
        DoorWithoutKey,
        UnreachableExit,
        UnreachableFloor,
        Unbeatable,
        UnknownField
    };

    Kind kind;
    Severity severity;
    std::string message;
    std::string advice;
    /// The tiles that it is about, in reading order. Of unreachable floor, only the first.
    std::vector<Cell> cells;
};

struct LevelStats {
    int rows = 0;
    int cols = 0;
    std::size_t solverSteps = 0;
    /// Empty where there is no way out.
    std::optional<std::size_t> shortest;
    std::size_t deadEnds = 0;
    /// Tiles within reach that have three or four ways on.
    std::size_t forks = 0;
};

struct Review {
    /// Errors come first.
    std::vector<Finding> findings;
    /// Every tile but walls and exits that no run can touch, in reading order.
    std::vector<Cell> unreachable;
    /// Empty for a level that cannot be played.
    std::optional<LevelStats> stats;
};

/// What `clew check` says of a level, in time linear in its positions.
Review review(const Board& board);
Review review(Level level);

Finding describe(const Flaw& flaw, const Grid& grid);

}  // namespace clew
