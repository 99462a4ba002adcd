#pragma once

#include <span>
#include <vector>

#include "game/view/overlay.hpp"
#include "maze/board.hpp"

namespace clew {

/// One move, as a piece of a line on the map.
struct Stretch {
    Position from;
    Direction move;
};

/// A line on an overlay that grows and shrinks at one end. The board and the overlay must outlive it.
class Trail {
public:
    Trail(const Board& board, Overlay& overlay, Line line) : board_(&board), stamps_(overlay), line_(line) {}

    void extend(Stretch stretch);
    /// Extends the line along a route.
    void extend(Position from, std::span<const Direction> route);
    void shortenTo(std::size_t length);

    std::size_t length() const { return stretches_.size(); }

private:
    TileIndex endOf(Stretch stretch) const;

    const Board* board_;
    Stamps stamps_;
    Line line_;
    std::vector<Stretch> stretches_;
};

}  // namespace clew
