#include "maze/cursor.hpp"

#include <algorithm>
#include <utility>

namespace clew {

void Cursor::seek(std::size_t step) {
    step = std::min(step, trace_->steps.size());
    while (played_ < step) forward();
    while (played_ > step) backward();
}

std::vector<Cursor::Event> Cursor::ending() const {
    if (trace_->solution.solved) return {};
    return {{Event::Kind::GiveUp, stack_.front()}};
}

std::size_t FloodCursor::distance() const {
    return std::ranges::upper_bound(flood_.waves, played_) - flood_.waves.begin() - 1;
}

std::vector<Cursor::Event> FloodCursor::ending() const {
    std::vector<Event> pushes;
    if (!flood_.route) return pushes;
    for (Position at = board_->start(); const Direction move : *flood_.route) {
        const Position from = std::exchange(at, board_->retrace(at, move));
        pushes.push_back({Event::Kind::Push, at, {from, move}});
    }
    return pushes;
}

}  // namespace clew
