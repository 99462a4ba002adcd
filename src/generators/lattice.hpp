#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/task.hpp"
#include "generators/dice.hpp"

namespace clew {

/// A maze's plan before it is drawn in tiles: nodes in rows and columns, and the links between neighbours.
class Lattice {
public:
    /// Counted in reading order.
    using Node = std::uint32_t;

    Lattice(int rows, int cols);

    int rows() const { return rows_; }
    int cols() const { return cols_; }
    std::size_t size() const { return nodes_.size(); }
    Node node(Cell cell) const { return cell.row * cols_ + cell.col; }
    Node beside(Node node, Direction way) const { return node + offsets_[indexOf(way)]; }

    /// The directions in which the node has a neighbour.
    unsigned ways(Node node) const { return nodes_[node] >> waysShift; }
    /// The directions in which it is linked.
    unsigned links(Node node) const { return nodes_[node] & everyDirection; }
    /// The directions in which its neighbour has no link yet.
    unsigned untouchedWays(Node node) const {
        unsigned found = 0;
        for (const Direction way : allDirections) {
            if ((ways(node) & bitOf(way)) != 0 && links(beside(node, way)) == 0) found |= bitOf(way);
        }
        return found;
    }

    /// Returns the neighbour.
    Node link(Node node, Direction way) {
        const Node other = beside(node, way);
        nodes_[node] |= bitOf(way);
        nodes_[other] |= bitOf(opposite(way));
        return other;
    }

private:
    static constexpr unsigned waysShift = 4;

    int rows_;
    int cols_;
    std::array<int, 4> offsets_;
    std::vector<std::uint8_t> nodes_;
};

/// Gives about that share of the dead ends a second link.
Task<> addLoops(Lattice& lattice, int percent, Dice& dice);

}  // namespace clew
