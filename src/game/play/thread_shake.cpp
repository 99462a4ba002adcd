#include "game/play/thread_shake.hpp"

namespace clew {
namespace {

constexpr Duration slideArrives{150};
constexpr Duration minotaurArrives{300};
constexpr Duration timeToSettle{420};

}  // namespace

ThreadShake::ThreadShake(const Board& board, const Move& move, Time now) : start_(now) {
    const Cell ahead = neighbour(board.grid().cell(move.stop), move.direction);
    if (move.obstacle == Obstacle::Thread) impacts_.push_back({ahead, move.direction, {}});
    if (!move.works() || board.isExit(move.to)) return;
    if (board.grid()[move.stop] == Tile::Ice && board.isCovered(ahead, move.to))
        impacts_.push_back({ahead, move.direction, slideArrives});
    if (!board.hasMinotaur() || move.chase[0] != move.chase[1]) return;
    const Cell he = board.minotaur(move.to);
    for (const Cell wanted : stepsTowards(he, board.cell(move.to))) {
        for (const Direction way : allDirections) {
            if (neighbour(he, way) == wanted && board.isCovered(wanted, move.to))
                impacts_.push_back({wanted, way, minotaurArrives});
        }
    }
}

void ThreadShake::advance(Time now) {
    std::erase_if(impacts_,
                  [&](const Impact& impact) { return now >= start_ + impact.delay + timeToSettle; });
    for (Impact& impact : impacts_) {
        if (now >= start_ + impact.delay)
            impact.strength = 1 - fractionOf(start_ + impact.delay, timeToSettle, now);
    }
}

}  // namespace clew
