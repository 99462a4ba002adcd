#include "maze/breadth_first.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "maze/graph.hpp"

namespace clew {
namespace {

/// Spreads from the start one distance at a time, and hands each wave to `goOn(nodes, hasExit)`.
template <class Graph, class GoOn>
void spread(const Board& board, Graph graph, GoOn goOn) {
    using Node = typename Graph::Node;
    std::array<typename Graph::Heading, 4> headings{};
    std::ranges::transform(allDirections, headings.begin(),
                           [&](Direction way) { return graph.heading(way); });

    std::vector<Node> wave{Graph::node(board.start())};
    std::vector<Node> next;
    graph.visit(wave[0]);
    std::size_t size = 1;
    Site found{0};
    while (size > 0 && goOn(std::span(wave.data(), size), found.isExit())) {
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
            for (const auto heading : headings) {
                // Written always and kept if open: a branch here could not be predicted.
                const Node beside = graph.after(node, heading);
                const Site site = graph.site(beside);
                graph.visit(beside);
                *end = beside;
                end += site.bits / Site::openBit;
                found.bits |= site.bits;
            }
        }
        size = end - next.data();
        wave.swap(next);
    }
}

/// Walks back from an exit at `distance`, finding in each earlier wave a position that leads on.
std::vector<Direction> routeTo(const Board& board, const Flood& flood, Position exit, std::size_t distance) {
    std::vector<Direction> route(distance);
    Position target = exit;
    const auto leadsOn = [&](Position from) {
        // A plain move reaches only a neighbour, which spares asking about the rest of the wave.
        const auto apart = std::abs(static_cast<int>(from.tile()) - static_cast<int>(target.tile()));
        if (board.isPlain() && apart != 1 && apart != board.grid().offset(Direction::Down)) return false;
        for (const Direction way : allDirections) {
            route[distance] = way;
            if (board.move(from, way) == target) return true;
        }
        return false;
    };
    while (distance-- > 0) {
        target = *std::find_if(flood.reached.begin() + flood.waves[distance], flood.reached.end(), leadsOn);
    }
    return route;
}

}  // namespace

std::optional<std::size_t> shortestLength(const Board& board) {
    std::size_t waves = 0;
    bool solved = false;
    withGraph(board, [&](auto graph) {
        spread(board, graph, [&](auto /*nodes*/, bool hasExit) {
            ++waves;
            solved = hasExit;
            return !hasExit;
        });
    });
    return solved ? std::optional(waves - 1) : std::nullopt;
}

Flood flood(const Board& board, FloodUntil until) {
    Flood result;
    withGraph(board, [&](auto graph) {
        spread(board, graph, [&](auto nodes, bool hasExit) {
            result.waves.push_back(static_cast<std::uint32_t>(result.reached.size()));
            for (const auto node : nodes) result.reached.push_back(graph.position(node));
            if (!hasExit || result.route) return true;

            const auto exit = std::find_if(result.reached.begin() + result.waves.back(), result.reached.end(),
                                           [&](Position position) { return board.isExit(position); });
            result.route = routeTo(board, result, *exit, result.waves.size() - 1);
            if (until == FloodUntil::FirstExit) result.reached.erase(exit + 1, result.reached.end());
            return until == FloodUntil::Exhausted;
        });
    });
    return result;
}

}  // namespace clew
