#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "maze/board.hpp"

namespace clew {

/// The walls that a player has added to a building level.
using Build = std::vector<Cell>;

inline bool takesWall(const Grid& grid, Cell cell) {
    return isGround(grid.at(cell));
}

/// The board with these walls, as a level to walk. Each must be on a tile that takes one.
Board built(const Board& board, const Build& walls);

/// `steps` are the solver's on a build, and empty if it leaves no way out. Any star finishes the level.
int starsForBuild(std::optional<std::size_t> steps, std::size_t unbuilt, std::size_t best);

/// The fewest steps that earn two stars.
constexpr std::size_t halfwayToBest(std::size_t unbuilt, std::size_t best) {
    return (unbuilt + best + 1) / 2;
}

}  // namespace clew
