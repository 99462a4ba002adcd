#pragma once

#include <cstdint>
#include <vector>

#include "maze/board.hpp"

namespace clew {

/// A*'s guess at the moves from a tile to an exit: rows plus columns, as if nothing stood in the way. One
/// move lowers it by at most one, also over ice and through a portal, so A* finds a shortest route.
class Estimate {
public:
    explicit Estimate(const Board& board);

    std::uint32_t from(Cell cell) const;

private:
    /// A rectangle to head for, and the fewest moves that can be left once there.
    struct Target {
        Cell first;
        Cell last;
        std::uint32_t movesLeft = 0;
    };

    void addExits(const std::vector<Cell>& exits);
    void addPortals(const Grid& grid);

    /// The most tiles that one move can cover.
    int stride_ = 1;
    std::vector<Target> targets_;
};

}  // namespace clew
