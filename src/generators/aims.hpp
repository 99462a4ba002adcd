#pragma once

#include "generators/recipe.hpp"
#include "maze/board.hpp"

namespace clew {

/// How near a board is to being a puzzle of some style and difficulty.
struct Rating {
    /// Higher is nearer.
    int merit = 0;
    bool meetsAim = false;
};

Rating rate(const Board& board, MazeStyle style, Difficulty difficulty);

/// How many walls a building level of that difficulty gives the player.
constexpr int wallsFor(Difficulty difficulty) {
    return static_cast<int>(difficulty) + 1;
}

}  // namespace clew
