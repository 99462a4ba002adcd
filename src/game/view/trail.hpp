#pragma once

#include <vector>

#include "game/view/overlay.hpp"
#include "maze/cursor.hpp"

namespace clew {

/// A line on an overlay that grows and shrinks at one end. The board and the overlay must outlive it.
class Trail {
public:
    Trail(const Board& board, Overlay& overlay, Line line) : board_(&board), stamps_(overlay), line_(line) {}

    void extend(Edge edge);
    void shortenTo(std::size_t length);
    std::size_t length() const { return stretches_.size(); }

private:
    TileIndex endOf(Edge edge) const;

    const Board* board_;
    Stamps stamps_;
    Line line_;
    std::vector<Edge> stretches_;
};

}  // namespace clew
