#include "generators/trees.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace clew {
namespace {

using Node = Lattice::Node;

/// A link that could be made, in four bytes.
class Candidate {
public:
    Candidate(Node from, Direction way) : bits_(from << 2U | indexOf(way)) {}

    Node from() const { return bits_ >> 2U; }
    Direction way() const { return static_cast<Direction>(bits_ & 3U); }

private:
    std::uint32_t bits_;
};

Candidate takeAtRandom(std::vector<Candidate>& items, Dice& dice) {
    const Candidate item = std::exchange(items[dice.below(items.size())], items.back());
    items.pop_back();
    return item;
}

/// Which nodes are connected so far: a union-find forest.
class Parts {
public:
    explicit Parts(std::size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

    /// Returns whether the two were apart.
    bool join(Node one, Node other) {
        one = root(one);
        other = root(other);
        parents_[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

    void prefetch(Node one, Node other) const {
        __builtin_prefetch(&parents_[parents_[one]]);
        __builtin_prefetch(&parents_[parents_[other]]);
    }

private:
    Node root(Node node) {
        while (parents_[node] != node) {
            parents_[node] = parents_[parents_[node]];
            node = parents_[node];
        }
        return node;
    }

    std::vector<Node> parents_;
};

}  // namespace

Task<> linkByBacktracking(Lattice& lattice, Dice& dice) {
    std::vector<Direction> thread;
    Node node = dice.below(lattice.size());
    Pacer pacer;
    for (std::size_t linked = 1; linked < lattice.size();) {
        if (pacer.isDue()) co_yield Progress{linked, lattice.size()};
        if (const unsigned ways = lattice.untouchedWays(node); ways != 0) {
            node = lattice.link(node, thread.emplace_back(dice.among(ways)));
            ++linked;
        } else {
            node = lattice.beside(node, opposite(thread.back()));
            thread.pop_back();
        }
    }
}

Task<> linkByKruskal(Lattice& lattice, Dice& dice) {
    std::vector<Candidate> candidates;
    candidates.reserve(2 * lattice.size());
    for (Node node = 0; node < lattice.size(); ++node) {
        for (const Direction way : {Direction::Down, Direction::Right}) {
            if ((lattice.ways(node) & bitOf(way)) != 0) candidates.emplace_back(node, way);
        }
    }
    Parts parts(lattice.size());
    const std::size_t total = candidates.size();
    // In a large maze every step is a cache miss. Drawing a batch at a time lets them overlap.
    std::vector<Candidate> batch;
    while (!candidates.empty()) {
        co_yield Progress{total - candidates.size(), total};
        for (batch.clear(); batch.size() < 256 && !candidates.empty();) {
            batch.push_back(takeAtRandom(candidates, dice));
        }
        for (const Candidate next : batch)
            parts.prefetch(next.from(), lattice.beside(next.from(), next.way()));
        for (const Candidate next : batch) {
            const Node from = next.from();
            if (parts.join(from, lattice.beside(from, next.way()))) lattice.link(from, next.way());
        }
    }
}

Task<> linkByPrim(Lattice& lattice, Dice& dice) {
    std::vector<Candidate> rim;
    const auto growFrom = [&](Node node) {
        const unsigned ways = lattice.untouchedWays(node);
        for (const Direction way : allDirections) {
            if ((ways & bitOf(way)) != 0) rim.emplace_back(node, way);
        }
    };
    growFrom(dice.below(lattice.size()));
    Pacer pacer;
    for (std::size_t linked = 1; linked < lattice.size();) {
        if (pacer.isDue()) co_yield Progress{linked, lattice.size()};
        const Candidate next = takeAtRandom(rim, dice);
        if (lattice.links(lattice.beside(next.from(), next.way())) != 0) continue;
        growFrom(lattice.link(next.from(), next.way()));
        ++linked;
    }
}

Task<> linkByWilson(Lattice& lattice, Dice& dice) {
    const int rows = lattice.rows();
    const int cols = lattice.cols();
    const bool wide = cols > rows;
    const int breadth = std::min(rows, cols);
    // A free walk along a strip takes the square of its length. So there the tree grows from one end, and a
    // fence a little way ahead turns walks back: what they did beyond it would almost surely be erased.
    const bool strip = std::max(rows, cols) > std::max(500, 16 * breadth);
    const auto along = [&](Node node) { return wide ? node % cols : node / cols; };
    const unsigned ahead = bitOf(wide ? Direction::Right : Direction::Down);

    // Any root gives the same odds, and free walks find the middle soonest.
    std::vector<bool> inTree(lattice.size());
    inTree[strip ? 0 : lattice.node({rows / 2, cols / 2})] = true;
    // Keeping only the last way out of each node is what erases a walk's loops.
    std::vector<Direction> leftBy(lattice.size());
    Pacer pacer;
    for (Node done = 0; done < lattice.size(); ++done) {
        const Node first = strip && wide ? done % rows * cols + done / rows : done;
        const Node fence = done / breadth + 4 * breadth;
        for (Node node = first; !inTree[node]; node = lattice.beside(node, leftBy[node])) {
            if (pacer.isDue()) co_yield Progress{done, lattice.size()};
            const unsigned barred = strip && along(node) == fence ? ahead : 0;
            leftBy[node] = dice.among(lattice.ways(node) & ~barred);
        }
        for (Node node = first; !inTree[node]; node = lattice.link(node, leftBy[node])) inTree[node] = true;
    }
}

Task<> linkByDivision(Lattice& lattice, Dice& dice) {
    struct Region {
        Cell first;
        Cell last;
    };
    std::vector<Region> regions{{{0, 0}, {lattice.rows() - 1, lattice.cols() - 1}}};
    Pacer pacer;
    for (std::size_t linked = 1; !regions.empty();) {
        if (pacer.isDue()) co_yield Progress{linked, lattice.size()};
        const auto [first, last] = regions.back();
        regions.pop_back();
        if (first == last) continue;

        const int height = last.row - first.row;
        const int width = last.col - first.col;
        const bool across = height == width ? dice.chance(50) : height > width;
        const int row = dice.between(first.row, across ? last.row - 1 : last.row);
        const int col = dice.between(first.col, across ? last.col : last.col - 1);
        lattice.link(lattice.node({row, col}), across ? Direction::Down : Direction::Right);
        regions.push_back({first, across ? Cell{row, last.col} : Cell{last.row, col}});
        regions.push_back({across ? Cell{row + 1, first.col} : Cell{first.row, col + 1}, last});
        ++linked;
    }
}

}  // namespace clew
