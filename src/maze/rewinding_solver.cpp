#include "maze/rewinding_solver.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <unordered_map>
#include <utility>

#include "maze/position_table.hpp"
#include "maze/slide.hpp"

namespace clew {

Task<RewindingSolver> RewindingSolver::preparing(const Board& board, Strategy strategy) {
    RewindingSolver solver;
    const Grid& grid = board.grid();
    std::vector<Position> positions;
    // One more than each position's node.
    PositionTable<NodeIndex> numbers(board);
    const auto nodeOf = [&](Position position) {
        if (numbers[position] == 0) {
            positions.push_back(position);
            numbers.set(position, static_cast<NodeIndex>(positions.size()));
        }
        return numbers[position] - 1;
    };
    std::unordered_map<TileIndex, Plot> plots;
    const auto plotOf = [&](TileIndex tile) {
        const auto [entry, isNew] = plots.try_emplace(tile, static_cast<Plot>(solver.plots_.size()));
        if (isNew) solver.plots_.push_back({grid.cell(tile)});
        return entry->second;
    };

    Pacer pacer;
    for (nodeOf(board.start()); solver.nodes_.size() < positions.size();) {
        const Position from = positions[solver.nodes_.size()];
        const Tile tile = grid[board.tile(from)];
        Node node{.plot = isGround(tile) ? plotOf(board.tile(from)) : Plot{0},
                  .isIce = tile == Tile::Ice,
                  .isExit = tile == Tile::Exit};
        for (std::size_t turn = 0; turn < node.next.size() && !node.isExit; ++turn) {
            // A wall can end a slide anywhere, so ice is taken a tile at a time.
            const Move move = board.move(from, strategy.order[turn]);
            node.next[turn] =
                nodeOf(move.slid ? loosePosition(Placing(move.before.tile() + grid.offset(move.direction),
                                                         move.before.keys()))
                                 : move.to);
            if (strategy.peek && board.isExit(move.to)) node.peeks |= 1U << turn;
        }
        solver.nodes_.push_back(node);
        if (pacer.isDue()) co_yield Progress{};
    }
    solver.nodes_[0].depth = 1;
    solver.pushed_.resize(solver.nodes_.size());
    co_return solver;
}

void RewindingSolver::toggle(Plot plot) {
    plots_[plot].hasWall = !plots_[plot].hasWall;
    if (!plots_[plot].isTouched) return;
    for (; touches_.back().plot != plot; touches_.pop_back()) plots_[touches_.back().plot].isTouched = false;
    const Touch touch = touches_.back();
    touches_.pop_back();
    plots_[plot].isTouched = false;
    for (const NodeIndex node : std::span(pushed_).subspan(touch.pushes, pushes_ - touch.pushes))
        nodes_[node].depth = 0;
    pushes_ = touch.pushes;
    at_ = touch.at;
}

inline RewindingSolver::NodeIndex RewindingSolver::land(NodeIndex from, std::size_t move) {
    const auto isIce = [this](NodeIndex node) { return nodes_[node].isIce; };
    const auto next = [&](NodeIndex at) {
        const NodeIndex ahead = nodes_[at].next[move];
        // Off the ice, a visited position is refused with or without a wall.
        if (ahead == at || (at == from && nodes_[ahead].depth != 0 && !isIce(ahead))) return at;
        PlotState& plot = plots_[nodes_[ahead].plot];
        if (!plot.isTouched) touches_.push_back({nodes_[ahead].plot, from, pushes_});
        plot.isTouched = true;
        return plot.hasWall ? at : ahead;
    };
    return slide(from, next, isIce);
}

inline RewindingSolver::NodeIndex RewindingSolver::wayOn(NodeIndex from, std::uint8_t& turn) {
    for (unsigned peeks = nodes_[from].peeks; peeks != 0; peeks &= peeks - 1) {
        if (const NodeIndex to = land(from, std::countr_zero(peeks)); nodes_[to].isExit) return to;
    }
    while (turn < allDirections.size()) {
        if (const NodeIndex to = land(from, turn++); nodes_[to].depth == 0) return to;
    }
    return from;
}

std::optional<std::size_t> RewindingSolver::finish() {
    const std::uint32_t before = pushes_;
    NodeIndex at = at_;
    // After a rewind it tries every move again, which does no harm: the earlier ones lead to visited
    // positions.
    for (std::uint8_t turn = 0; !nodes_[at].isExit;) {
        if (const NodeIndex to = wayOn(at, turn); to != at) {
            nodes_[to].parentsTurn = std::exchange(turn, 0);
            nodes_[to].parent = at;
            nodes_[to].depth = nodes_[at].depth + 1;
            at = pushed_[pushes_++] = to;
        } else if (at == 0) {
            break;
        } else {
            turn = nodes_[at].parentsTurn;
            at = nodes_[at].parent;
        }
    }
    at_ = at;
    work_ += pushes_ - before + 1;
    if (!nodes_[at].isExit) return std::nullopt;
    // All that was pushed was also popped, but for the route.
    return 2 * std::size_t{pushes_} - (nodes_[at].depth - 1);
}

std::vector<RewindingSolver::Plot> RewindingSolver::touched() const {
    std::vector<Plot> plots(touches_.size());
    std::ranges::transform(touches_, plots.begin(), &Touch::plot);
    return plots;
}

std::vector<RewindingSolver::Plot> RewindingSolver::onRoute() const {
    std::vector<bool> isOnRoute(plots_.size());
    for (NodeIndex at = at_; at != 0; at = nodes_[at].parent) isOnRoute[nodes_[at].plot] = true;
    std::vector<Plot> plots = touched();
    std::erase_if(plots, [&](Plot plot) { return !isOnRoute[plot]; });
    return plots;
}

}  // namespace clew
