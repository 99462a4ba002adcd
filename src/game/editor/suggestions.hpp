#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "base/task.hpp"
#include "maze/board.hpp"

namespace clew {

/// Every change is judged by a search of its own, so the time grows with the square of this.
inline constexpr int mostTilesToSuggestOn = 5'000;

/// How much of a puzzle a level is.
struct Depth {
    /// Higher is deeper. See docs/authoring.md.
    double merit = std::numeric_limits<double>::lowest();
    /// Shortest, or a building level's best; 0 with no way out.
    std::size_t steps = 0;
    /// How many routes or builds reach that.
    std::size_t ties = 0;
    /// How many kinds of door and portal a shortest route can do without.
    std::size_t unused = 0;
    int difficulty = 0;

    friend bool operator==(const Depth&, const Depth&) = default;
};

struct Suggestion {
    Cell cell;
    Tile tile;
    Depth depth;
};

struct Suggestions {
    Depth present;
    /// The deepest first.
    std::vector<Suggestion> changes;
};

/// Tries every change of one tile between wall, floor and any ice, and keeps the few that deepen it most.
Task<Suggestions> suggesting(Board board);

}  // namespace clew
