#pragma once

#include <vector>

#include "game/view/overlay.hpp"
#include "maze/cursor.hpp"

namespace clew {

/// A line on an overlay that grows and shrinks at one end. The board and the overlay must outlive it.
class Trail {
public:
    Trail(const Board& board, Overlay& overlay, Line line) : board_(&board), stamps_(overlay), line_(line) {}

    void extend(Stretch stretch);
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
