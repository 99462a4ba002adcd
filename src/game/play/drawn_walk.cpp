#include "game/play/drawn_walk.hpp"

#include <algorithm>
#include <cstdlib>

namespace clew {
namespace {

/// A quick hand skips a few tiles round a corner. From further off, the drawing would find its own way.
constexpr int widestSkip = 3;

bool isBetween(Cell cell, Cell a, Cell b) {
    return cell.row >= std::min(a.row, b.row) && cell.row <= std::max(a.row, b.row) &&
           cell.col >= std::min(a.col, b.col) && cell.col <= std::max(a.col, b.col);
}

}  // namespace

void DrawnWalk::dragTo(const Play& play, Cell target) {
    const Grid& grid = play.board().grid();
    for (int left = grid.rows() + grid.cols(); left > 0 && advance(play, target);) --left;
}

bool DrawnWalk::advance(const Play& play, Cell target) {
    const Board& board = play.board();
    const Position end = moves_.empty() ? play.run().position() : moves_.back().to;
    if (!moves_.empty()) {
        const Move& last = moves_.back();
        const Cell from = board.cell(last.from);
        // After a key or a step of the Minotaur's, going back is a way on.
        if (target == from && (board.hasSolidThread() || (last.pickedUp() == 0 && !last.movesMinotaur()))) {
            moves_.pop_back();
            return false;
        }
        if (target != from && isBetween(target, from, board.grid().cell(last.stop))) return false;
    }

    const Cell at = board.cell(end);
    const Cell away{std::abs(target.row - at.row), std::abs(target.col - at.col)};
    if (away.row > 0 && away.col > 0 && away.row + away.col > widestSkip) return false;
    std::array ways{target.row < at.row ? Direction::Up : Direction::Down,
                    target.col < at.col ? Direction::Left : Direction::Right};
    if (away.col > away.row) std::swap(ways[0], ways[1]);
    for (const Direction way : std::span(ways).first((away.row > 0 ? 1 : 0) + (away.col > 0 ? 1 : 0))) {
        const Move move = board.move(end, way);
        const bool rubsOut = !moves_.empty() && move.to == moves_.back().from;
        // The drawing must not feel its way through the dark for free.
        if (!rubsOut && (!move.works() || board.isExit(end) || !play.isOnMap(move.stop) ||
                         !play.isOnMap(move.after.tile())))
            continue;
        rubsOut ? moves_.pop_back() : moves_.push_back(move);
        return !move.tookPortal();
    }
    return false;
}

std::vector<Action> DrawnWalk::actions() const {
    std::vector<Action> actions;
    for (const Move& move : moves_) actions.push_back(actionOf(move.direction));
    return actions;
}

}  // namespace clew
