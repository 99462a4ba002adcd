#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/task.hpp"
#include "maze/board.hpp"

namespace clew {

/// The solver, for trying one build after another. When a wall comes or goes, it rewinds only to where it
/// first touched that tile: all that it did before then stands.
class RewindingSolver {
public:
    /// A tile that can take a wall, numbered from 1.
    using Plot = std::uint16_t;

    static Task<RewindingSolver> preparing(const Board& board, Strategy strategy);

    /// Builds a wall, or lifts it.
    void toggle(Plot plot);
    /// Searches on to the end. Returns the steps from the start, if there is a way out.
    std::optional<std::size_t> finish();

    /// The plots that the finished search touched, in that order.
    std::vector<Plot> touched() const;
    /// Those of them that are on its route.
    std::vector<Plot> onRoute() const;

    std::size_t plotCount() const { return plots_.size(); }
    Cell cellOf(Plot plot) const { return plots_[plot].cell; }
    /// How many moves it has made in all.
    std::size_t work() const { return work_; }

private:
    using NodeIndex = std::uint32_t;

    /// A position that some build may let the solver reach.
    struct Node {
        /// One tile on, in the solver's order. The node itself where that is blocked.
        std::array<NodeIndex, 4> next{};
        NodeIndex parent = 0;
        /// On the stack, counted from 1. Zero if it is not visited.
        std::uint32_t depth = 0;
        Plot plot = 0;
        /// The moves that reach an exit unless a wall is in the way, as bits, if the solver peeks.
        std::uint8_t peeks = 0;
        /// The move that its parent tries next.
        std::uint8_t parentsTurn = 0;
        bool isIce = false;
        bool isExit = false;
    };

    struct PlotState {
        Cell cell;
        bool hasWall = false;
        bool isTouched = false;
    };

    /// Where the search stood when it first touched a plot.
    struct Touch {
        Plot plot;
        NodeIndex at;
        std::uint32_t pushes;
    };

    /// Where a move ends. `from` if a wall blocks it.
    NodeIndex land(NodeIndex from, std::size_t move);
    /// Where the first move from `turn` on leads that is not visited, or else `from`. `turn` ends after it.
    NodeIndex wayOn(NodeIndex from, std::uint8_t& turn);

    std::vector<Node> nodes_;
    /// The first stands for every tile that takes no wall.
    std::vector<PlotState> plots_{{.isTouched = true}};
    std::vector<Touch> touches_;
    /// The nodes in the order that they were pushed. Only the first `pushes_` count.
    std::vector<NodeIndex> pushed_;
    std::uint32_t pushes_ = 0;
    NodeIndex at_ = 0;
    std::size_t work_ = 0;
};

}  // namespace clew
