#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/task.hpp"
#include "maze/build.hpp"

namespace clew {

struct BestBuild {
    std::size_t steps = 0;
    /// As few as reach those steps, in reading order.
    Build walls;
    /// How many builds of that many walls do.
    std::size_t ties = 0;
    /// Each wall of any of those, once and in reading order.
    std::vector<Cell> inAnyTie;
};

/// The most steps that up to `walls` walls can make the solver take, exactly. Empty where the unbuilt board
/// has no way out.
Task<std::optional<BestBuild>> findingBestBuild(const Board& board, Strategy strategy, int walls);

inline Task<std::optional<BestBuild>> findingBestBuild(const Board& board) {
    return findingBestBuild(board, board.header().strategy, board.header().walls);
}

/// Whether a best build has a wall within two tiles of an exit, counting rows plus columns.
bool buildsNearExit(const Board& board, const BestBuild& best);

/// The steps after placing the best single wall again and again, on a small board with a way out.
std::size_t stepsWallByWall(Board board);

}  // namespace clew
