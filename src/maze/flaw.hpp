#pragma once

#include <vector>

#include "maze/level.hpp"

namespace clew {

/// A reason why a level cannot be played.
struct Flaw {
    enum class Kind {
        NoStart,
        ManyStarts,
        NoExit,
        UnpairedPortal,
        TooLargeForKeys,
        ManyMinotaurs,
        TooLargeForMinotaur,
        TooMuchGround,
        BuildingWithMinotaur,
        BuildingInTheDark,
        BuildingWithSolidThread,
        TooLargeForSolidThread,
        TooManyPositions
    };

    Kind kind;
    /// The tiles at fault, in reading order.
    std::vector<Cell> cells;

    bool isMissingEndpoint() const { return kind == Kind::NoStart || kind == Kind::NoExit; }
};

/// All but too many positions, which only `Board::make` finds.
std::vector<Flaw> findFlaws(const Level& level);

}  // namespace clew
