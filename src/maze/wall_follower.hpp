#pragma once

#include <cstddef>
#include <memory>

#include "maze/cursor.hpp"
#include "maze/tile_numbers.hpp"

namespace clew {

/// A walk with the right hand on the wall. The walker has no stack; the trace has one only so that it can be
/// shown like the backtracker's, where a step straight back is a pop.
struct WallWalk {
    Trace trace;
    /// Until this step it goes straight on, to find a wall. It then turns to have that at its right hand.
    std::size_t findsWallAt = 0;
    Direction firstHeading{};
    Direction headingAtWall{};
    /// It was about to leave a position the same way as before, and so stopped.
    bool circles = false;
};

/// The moves that it tries, by how far it turns: right, not at all, left and round.
constexpr Order movesByHand(Direction heading) {
    return {rightOf(heading), heading, opposite(rightOf(heading)), opposite(heading)};
}

/// `order` only settles how it sets out.
Task<WallWalk> followingWall(const Board& board, Order order);

class WallCursor final : public Cursor {
public:
    WallCursor(const Board& board, const std::shared_ptr<const WallWalk>& walk);

    Kind kind() const override { return this; }
    Event forward() override;
    Event backward() override;
    /// How far it had walked when it last stood on each tile.
    const TileNumbers* numbers() const override { return &walked_; }

    bool hasWall() const { return played() >= walk_->findsWallAt; }
    bool circles() const { return walk_->circles; }
    Direction heading() const;

private:
    const WallWalk* walk_;
    TileNumbers walked_;
};

}  // namespace clew
