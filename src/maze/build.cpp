#include "maze/build.hpp"

#include <utility>

namespace clew {

Board built(const Board& board, const Build& walls) {
    Level level = board.level();
    level.header.walls = 0;
    for (const Cell wall : walls) level.grid.set(wall, Tile::Wall);
    return Board::make(std::move(level)).value();
}

int starsForBuild(std::optional<std::size_t> steps, std::size_t unbuilt, std::size_t best) {
    if (steps <= unbuilt) return 0;
    return steps == best ? 3 : steps >= halfwayToBest(unbuilt, best) ? 2 : 1;
}

}  // namespace clew
