#include "game/play/legs.hpp"

#include <algorithm>
#include <set>

namespace clew {

Leg legOf(const Board& board, const Stride& stride) {
    const Cell from = board.cell(stride.move.from);
    const Cell stop = board.grid().cell(stride.move.stop);
    if (stride.kind != Stride::Kind::WindsBack) return {from, stop, stride.move.direction};
    return {stop, from, opposite(stride.move.direction), true};
}

std::vector<Stride> stridesOf(const Board& board, const Run& run, std::span<const Action> actions) {
    std::vector<Stride> strides;
    std::size_t knot = run.threadMoves().size();
    for (Position at = run.position(); const Action action : actions) {
        const auto direction = directionOf(action);
        if (!direction) at = run.thread()[--knot];
        const Move move = board.move(at, direction ? *direction : run.threadMoves()[knot]);
        strides.push_back({direction ? Stride::Kind::Unrolls : Stride::Kind::WindsBack, move});
        if (direction) at = move.to;
    }
    return strides;
}

std::vector<Leg> legsOf(const Board& board, const Run& run, std::span<const Action> actions) {
    std::vector<Leg> legs;
    for (const Stride& stride : stridesOf(board, run, actions)) legs.push_back(legOf(board, stride));
    return legs;
}

std::size_t legsBeforeCrossing(std::span<const Leg> legs) {
    std::set<Cell> passed;
    for (const Leg& leg : legs) {
        passed.insert(leg.from);
        for (Cell at = leg.from; at != leg.to;) {
            at = neighbour(at, leg.heading);
            if (!passed.insert(at).second) return &leg - legs.data();
        }
    }
    return legs.size();
}

std::vector<Leg> lastLegs(const Board& board, std::span<const Stretch> line) {
    constexpr std::size_t most = 6;
    std::vector<Leg> legs;
    for (const Stretch stretch : line.last(std::min(line.size(), most)))
        legs.push_back(legOf(board, {Stride::Kind::Unrolls, board.move(stretch.from, stretch.move)}));
    while (legsBeforeCrossing(legs) < legs.size()) legs.erase(legs.begin());
    return legs;
}

}  // namespace clew
