#include "maze/route_facts.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "maze/position_table.hpp"

namespace clew {
namespace {

/// Doors and portals, a bit each in this order.
constexpr std::string_view gateSymbols = "123456789ABCD";
constexpr unsigned everyGate = (1U << gateSymbols.size()) - 1;

unsigned gateOf(Tile tile) {
    return isPortal(tile) ? 1U << kindOf(tile) : isDoor(tile) ? 1U << (portalKinds + kindOf(tile)) : 0;
}

/// The shortest routes from the start, as far as they lie ahead of one position. All zero off them.
struct Onward {
    std::uint32_t routes : 15;
    /// The moves that begin one.
    std::uint32_t moves : 4;
    /// The gates that at least one does without.
    std::uint32_t avoided : gateSymbols.size();
};

Onward onwardFrom(const Board& board, const PositionTable<Onward>& known, Position from) {
    Onward all{};
    for (const Direction way : allDirections) {
        const Position to = board.after(from, way);
        const Onward next = known[to];
        if (next.routes == 0) continue;
        all.routes = std::min<std::size_t>(all.routes + next.routes, RouteFacts::mostCounted);
        all.moves |= bitOf(way);
        all.avoided |= next.avoided & ~gateOf(board.grid()[board.tile(to)]);
    }
    return all;
}

/// Works back from the exits a wave at a time. No move skips a wave, so whatever is known of where one leads
/// belongs to the next wave, as long as this one is entered only when it is complete.
Task<> tracingBack(const Board& board, const Flood& flood, PositionTable<Onward>& known) {
    const std::size_t last = flood.route->size();
    std::size_t end = last + 1 < flood.waves.size() ? flood.waves[last + 1] : flood.reached.size();
    std::vector<std::pair<Position, Onward>> wave;
    Pacer pacer;
    for (std::size_t distance = last + 1; distance-- > 0; wave.clear()) {
        while (end > flood.waves[distance]) {
            const Position from = flood.reached[--end];
            const Onward onward =
                board.isExit(from) ? Onward{1, 0, everyGate} : onwardFrom(board, known, from);
            if (onward.routes > 0) wave.emplace_back(from, onward);
            if (pacer.isDue()) co_yield Progress{last - distance, last};
        }
        for (const auto& [position, onward] : wave) known.set(position, onward);
    }
}

/// In open ground two moves can be made in either order, and nobody is misled by the wrong one.
bool stepsAside(const Board& board, Position at, Direction wrong, Direction right) {
    const Position aside = board.after(at, wrong);
    const Position onward = board.after(at, right);
    const Position both = board.after(aside, right);
    return both != aside && both != onward && both != at && both == board.after(onward, wrong);
}

std::string symbolsOf(unsigned gates, const Grid& grid) {
    unsigned present = 0;
    grid.forEachFeature([&](Cell /*cell*/, Tile tile) { present |= gateOf(tile); });
    std::string symbols;
    for (const char symbol : gateSymbols) {
        if ((gates & present & gateOf(*tileOf(symbol))) != 0) symbols += symbol;
    }
    return symbols;
}

}  // namespace

Task<RouteFacts> findingRouteFacts(const Board& board, const Flood& flood) {
    RouteFacts facts{.positions = flood.reached.size()};
    if (!flood.route) co_return facts;
    PositionTable<Onward> known(board);
    co_await tracingBack(board, flood, known);

    Position at = board.start();
    facts.shortest = flood.route->size();
    facts.shortestRoutes = known[at].routes;
    facts.unused = symbolsOf(known[at].avoided, board.grid());
    Pacer pacer;
    for (Position previous = at; const Direction move : *flood.route) {
        const unsigned right = known[at].moves;
        for (const Direction way : allDirections) {
            if ((right & bitOf(way)) != 0)
                (way == move ? facts.route : facts.branchings).push_back({at, way});
        }
        facts.choices += board.isRealChoice(at, previous) ? 1 : 0;
        const auto misleads = [&](Direction way) {
            const Position to = board.after(at, way);
            return (right & bitOf(way)) == 0 && to != at && to != previous &&
                   !stepsAside(board, at, way, move);
        };
        facts.luck += std::log2(1 + static_cast<double>(std::ranges::count_if(allDirections, misleads)) /
                                        std::popcount(right));
        previous = std::exchange(at, board.retrace(at, move));
        if (pacer.isDue()) co_yield Progress{};
    }
    co_return facts;
}

Task<RouteFacts> findingRouteFacts(const Board& board, Order order) {
    const Flood flood = co_await flooding(board, FloodUntil::Exhausted, order);
    co_return co_await findingRouteFacts(board, flood);
}

}  // namespace clew
