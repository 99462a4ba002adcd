#include "maze/route_facts.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "maze/breadth_first.hpp"
#include "maze/position_table.hpp"

namespace clew {
namespace {

/// Each position of a wave hands the count of its shortest routes on to the next wave.
Task<std::size_t> countingShortestRoutes(const Board& board, const Flood& flood) {
    PositionTable<std::uint16_t> routes(board);
    routes.set(board.start(), 1);
    const auto add = [](std::size_t one, std::size_t other) {
        return static_cast<std::uint16_t>(std::min(one + other, RouteFacts::mostCounted));
    };
    std::size_t out = 0;
    Pacer pacer;
    // A position may be handed more after its turn, which no longer matters.
    std::vector<std::pair<Position, std::uint16_t>> wave;
    for (std::size_t distance = 0; distance < flood.route->size(); ++distance, wave.clear()) {
        for (std::size_t index = flood.waves[distance]; index < flood.waves[distance + 1]; ++index)
            wave.emplace_back(flood.reached[index], routes[flood.reached[index]]);
        for (const auto& [from, count] : wave) {
            for (const Direction way : allDirections) {
                const Position to = board.after(from, way);
                routes.set(to, add(routes[to], count));
                if (board.isExit(to)) out = add(out, count);
            }
            if (pacer.isDue()) co_yield Progress{distance, flood.route->size()};
        }
    }
    co_return out;
}

}  // namespace

Task<RouteFacts> findingRouteFacts(const Board& board) {
    const Flood flood = co_await flooding(board, FloodUntil::Exhausted);
    RouteFacts facts{.positions = flood.reached.size()};
    if (!flood.route) co_return facts;
    facts.shortest = flood.route->size();
    facts.shortestRoutes = co_await countingShortestRoutes(board, flood);
    Position at = board.start();
    for (Position previous = at; const Direction move : *flood.route) {
        facts.choices += board.isRealChoice(at, previous) ? 1 : 0;
        previous = std::exchange(at, board.retrace(at, move));
    }
    co_return facts;
}

}  // namespace clew
