#include "maze/breadth_first.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "maze/graph.hpp"

namespace clew {
namespace {

/// The positions at one distance from the start.
template <class Graph>
struct Wave {
    std::vector<typename Graph::Node> nodes;
    /// Room for the next wave.
    std::vector<typename Graph::Node> spare;
    std::size_t size = 0;
    Site found{0};
};

/// Spreads one distance at a time for a slice, and hands each wave to `goOn(nodes, hasExit)`. Returns whether
/// there is more to do.
template <class Graph, class GoOn>
[[gnu::noinline]] bool spreadSlice(const Board& board, Graph graph, Order order, Wave<Graph>& paused,
                                   GoOn goOn) {
    using Node = typename Graph::Node;
    std::array<typename Graph::Heading, 4> headings{};
    std::ranges::transform(order, headings.begin(), [&](Direction way) { return graph.heading(way); });
    // Locals, because a store to a byte would make the compiler reload every member.
    std::vector<Node> wave = std::move(paused.nodes);
    std::vector<Node> next = std::move(paused.spare);
    std::size_t size = paused.size;
    Site found = paused.found;

    for (std::size_t visited = 0; visited < nodesPerSlice; visited += size) {
        if (size == 0 || !goOn(std::span(wave.data(), size), found.isExit())) return false;
        if (found.isExit()) {
            // Reaching an exit ends a run, so nothing lies beyond one.
            const auto isExit = [&](Node node) { return board.isExit(Graph::position(node)); };
            size = std::remove_if(wave.data(), wave.data() + size, isExit) - wave.data();
            found = {0};
        }
        if (next.size() < 4 * size) next.resize(8 * size);
        Node* end = next.data();
        for (const Node node : std::span(wave.data(), size)) {
            graph.prefetchAround(node);
            for (std::size_t way = 0; way < order.size(); ++way) {
                // Written always and kept if open: a branch here could not be predicted.
                const Node beside = graph.after(node, headings[way]);
                const Site site = graph.site(beside);
                graph.reach(beside, site, order[way]);
                *end = beside;
                end += site.oneIfOpen();
                found.bits |= site.bits;
            }
        }
        size = end - next.data();
        wave.swap(next);
    }
    paused = {std::move(wave), std::move(next), size, found};
    return true;
}

template <class Graph, class GoOn>
Task<> spreadOver(const Board& board, Graph graph, std::span<const Position> origins, GoOn goOn,
                  Order order) {
    Wave<Graph> wave;
    for (const Position origin : origins) graph.visit(wave.nodes.emplace_back(Graph::node(origin)));
    wave.size = origins.size();
    while (spreadSlice(board, graph, order, wave, goOn)) co_yield Progress{};
}

template <class Graph, class GoOn>
Task<> spreadOn(const Board& board, std::vector<Position> origins, GoOn goOn, Order order = allDirections) {
    typename Graph::Sites sites(board);
    Task<> spreading = spreadOver(board, Graph(board, sites), origins, goOn, order);
    co_await spreading;
}

template <class GoOn>
Task<> spread(const Board& board, GoOn goOn, Order order = allDirections) {
    return onGraphOf(board, [&]<class Graph>(std::type_identity<Graph>) {
        return spreadOn<Graph>(board, {board.start()}, goOn, order);
    });
}

/// Walks back from a position at `distance`, finding in each earlier wave a position that leads on.
std::vector<Direction> routeTo(const Board& board, const Flood& flood, Position target, std::size_t distance,
                               Order order) {
    std::vector<Direction> route(distance);
    const auto leadsOn = [&](Position from) {
        if (board.isExit(from)) return false;
        // A plain move reaches only a neighbour, which spares asking about the rest of the wave.
        const auto apart =
            std::abs(static_cast<int>(board.tile(from)) - static_cast<int>(board.tile(target)));
        if (board.isPlain() && apart != 1 && apart != board.grid().offset(Direction::Down)) return false;
        for (const Direction way : order) {
            route[distance] = way;
            if (board.after(from, way) == target) return true;
        }
        return false;
    };
    while (distance-- > 0) {
        target = *std::find_if(flood.reached.begin() + flood.waves[distance], flood.reached.end(), leadsOn);
    }
    return route;
}

/// Adds a wave to a flood, and returns it.
template <class Nodes>
std::span<const Position> keepWave(Flood& flood, Nodes nodes) {
    flood.waves.push_back(static_cast<std::uint32_t>(flood.reached.size()));
    for (const auto node : nodes) flood.reached.push_back(static_cast<Position>(node));
    return std::span(flood.reached).subspan(flood.waves.back());
}

}  // namespace

Task<std::optional<std::size_t>> measuringShortest(const Board& board) {
    std::size_t waves = 0;
    bool solved = false;
    const auto count = [&](auto /*nodes*/, bool hasExit) {
        ++waves;
        solved = hasExit;
        return !hasExit;
    };
    co_await spread(board, count);
    co_return solved ? std::optional(waves - 1) : std::nullopt;
}

Task<Flood> flooding(const Board& board, FloodUntil until, Order order) {
    Flood result;
    const auto keep = [&](auto nodes, bool hasExit) {
        keepWave(result, nodes);
        if (!hasExit || result.route) return true;
        const auto exit = std::find_if(result.reached.begin() + result.waves.back(), result.reached.end(),
                                       [&](Position position) { return board.isExit(position); });
        result.route = routeTo(board, result, *exit, result.waves.size() - 1, order);
        if (until == FloodUntil::FirstExit) result.reached.erase(exit + 1, result.reached.end());
        return until == FloodUntil::Exhausted;
    };
    co_await spread(board, keep, order);
    co_return result;
}

Task<std::optional<std::vector<Direction>>> findingShortestRoute(const Board& board, Order order) {
    if (!board.isPlain()) co_return (co_await flooding(board, FloodUntil::FirstExit, order)).route;
    const TracedGraph::Sites sites(board);
    const TracedGraph graph(board, sites);
    std::size_t distance = 0;
    std::optional<TracedGraph::Node> at;
    const auto findExit = [&](auto nodes, bool hasExit) {
        if (hasExit)
            at = *std::ranges::find_if(nodes,
                                       [&](auto node) { return board.isExit(TracedGraph::position(node)); });
        distance += hasExit ? 0 : 1;
        return !hasExit;
    };
    const Position start = board.start();
    Task<> spreading = spreadOver(board, graph, std::span(&start, 1), findExit, order);
    co_await spreading;
    if (!at) co_return std::nullopt;
    std::vector<Direction> route(distance);
    while (distance-- > 0) *at -= graph.heading(route[distance] = graph.moveTo(*at));
    co_return route;
}

std::vector<Direction> shortestRouteWithin(const Board& board, Position from, const PositionTest& admits,
                                           const PositionTest& isGoal, std::size_t widest) {
    Flood flood;
    const auto keep = [&](auto nodes, bool /*hasExit*/) {
        const std::span<const Position> wave = keepWave(flood, nodes);
        const auto goal = flood.waves.size() > 1 ? std::ranges::find_if(wave, isGoal) : wave.end();
        if (goal != wave.end())
            flood.route = routeTo(board, flood, *goal, flood.waves.size() - 1, allDirections);
        return !flood.route && flood.reached.size() < widest;
    };
    FencedGraph::Sites sites;
    spreadOver(board, FencedGraph(board, admits, sites), std::span(&from, 1), keep, allDirections).finish();
    return flood.route.value_or(std::vector<Direction>());
}

Task<Distances> Distances::measuring(const Board& board) {
    Distances distances(board);
    if (board.hasSolidThread()) {
        distances.countDownTheList();
        co_return distances;
    }
    auto filling = board.isPlain() ? distances.spreadingFromExits() : distances.tracingBackFromExits();
    co_await filling;
    co_return distances;
}

/// A solid thread's moves all lead to higher numbers.
void Distances::countDownTheList() {
    for (std::size_t number = board_->listedPositions(); number-- > 0;) {
        const auto from = static_cast<Position>(number);
        std::uint32_t least = board_->isExit(from) ? 0 : noWayOut;
        for (const Direction way : allDirections)
            least = std::min(least, (*this)[board_->after(from, way)] + 1);
        table_.set(from, least + 1);
    }
}

/// On a plain board every move can be made backwards.
Task<> Distances::spreadingFromExits() {
    std::vector<Position> exits;
    for (const Cell exit : board_->exits())
        exits.push_back(loosePosition(Placing(board_->grid().index(exit))));
    std::uint32_t wave = 0;
    const auto note = [this, &wave](auto tiles, bool /*hasExit*/) {
        const std::uint32_t entry = ++wave;
        for (const auto tile : tiles) table_.set(PlainGraph::position(tile), entry);
        return true;
    };
    auto spreading = spreadOn<PlainGraph>(*board_, std::move(exits), note);
    co_await spreading;
}

/// Most sets of keys can never be held in most places, so it first finds the positions that matter.
Task<> Distances::tracingBackFromExits() {
    constexpr std::uint32_t unmeasured = noWayOut + 1;
    std::vector<Position> wave;
    const auto note = [&](auto positions, bool hasExit) {
        for (const Position position : positions) {
            const bool isExit = hasExit && board_->isExit(position);
            table_.set(position, isExit ? 1 : unmeasured);
            if (isExit) wave.push_back(position);
        }
        return true;
    };
    auto spreading = spreadOn<RuleGraph<false>>(*board_, {board_->start()}, note);
    co_await spreading;

    Pacer pacer;
    for (std::vector<Position> next; !wave.empty(); next.clear()) {
        for (const Position to : wave) {
            board_->forEachOrigin(to, [&](Position from) {
                if (table_[from] != unmeasured) return;
                table_.set(from, table_[to] + 1);
                next.push_back(from);
            });
            if (pacer.isDue()) co_yield Progress{};
        }
        wave.swap(next);
    }
}

}  // namespace clew
