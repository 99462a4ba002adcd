#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <type_traits>
#include <unordered_set>

#include "maze/board.hpp"
#include "maze/position_table.hpp"

namespace clew {

/// What a search finds at a position, in one byte. Zero is a wall or a position already visited.
struct Site {
    static constexpr unsigned passageBit = 0x10;
    static constexpr unsigned exitBit = 0x20;
    static constexpr unsigned openShift = 7;
    static constexpr unsigned openBit = 1U << openShift;

    unsigned bits;

    static constexpr Site open(bool isExit) { return {openBit | everyDirection | (isExit ? exitBit : 0)}; }

    bool isOpen() const { return bits != 0; }
    /// 1 if it is open and 0 if not, to add up without a branch. It is the top bit, so a shift finds it.
    unsigned oneIfOpen() const { return bits >> openShift; }
    bool isExit() const { return (bits & exitBit) != 0; }
    /// A straight corridor: whoever walks in can only walk on.
    bool isPassage() const { return (bits & passageBit) != 0; }
    /// The moves that may lead somewhere.
    unsigned moves() const { return bits & everyDirection; }
};

// The searches are written once, over a graph: a board's positions as nodes, each to be visited once.
// A graph is a small view that a search keeps in registers; its `Sites` own the memory.

/// Any board, through its move function. Asking at each move whether the thread is solid would cost a tenth.
template <bool hasSolidThread>
class RuleGraph {
public:
    using Node = Position;
    /// A node in four bytes.
    using Packed = Position;
    /// A direction in the form that `after` is quickest with.
    using Heading = Direction;
    static constexpr bool reversible = false;

    /// Which positions were visited.
    using Sites = PositionTable<bool>;

    RuleGraph(const Board& board, Sites& sites)
        : board_(&board), tiles_(board.grid().tiles().data()), visited_(&sites) {}

    static Node node(Position position) { return position; }
    static Position position(Node node) { return node; }
    static Heading heading(Direction direction) { return direction; }
    Node after(Node node, Heading heading) const {
        return hasSolidThread ? board_->after(node, heading) : board_->afterLoose(node, heading);
    }

    Site site(Node node) const {
        if ((*visited_)[node]) return {0};
        const Placing placing = hasSolidThread ? board_->placing(node) : std::bit_cast<Placing>(node);
        return Site::open(tiles_[placing.tile()] == Tile::Exit);
    }
    void visit(Node node) const { visited_->set(node, true); }
    /// `visit`, for a search that has just looked at the site, open or not.
    void reach(Node node, Site /*site*/, Direction /*move*/) const { visit(node); }
    void prefetchAround(Node /*node*/) const {}

private:
    const Board* board_;
    const Tile* tiles_;
    Sites* visited_;
};

/// Only the positions that a caller lets in. Its memory grows with what is visited, and not with the board.
class FencedGraph {
public:
    using Node = Position;
    using Heading = Direction;
    using Admits = std::function<bool(Position)>;
    using Sites = std::unordered_set<Position>;

    FencedGraph(const Board& board, const Admits& admits, Sites& sites)
        : board_(&board), admits_(&admits), visited_(&sites) {}

    static Node node(Position position) { return position; }
    static Position position(Node node) { return node; }
    static Heading heading(Direction direction) { return direction; }
    Node after(Node node, Heading heading) const { return board_->after(node, heading); }
    Site site(Node node) const {
        return visited_->contains(node) || !(*admits_)(node) ? Site{0} : Site::open(board_->isExit(node));
    }
    void visit(Node node) const { visited_->insert(node); }
    void reach(Node node, Site /*site*/, Direction /*move*/) const { visit(node); }
    void prefetchAround(Node /*node*/) const {}

private:
    const Board* board_;
    const Admits* admits_;
    Sites* visited_;
};

/// A plain board, where a move is an addition and one byte a tile holds both walls and visits.
class PlainGraph {
public:
    using Node = std::size_t;
    using Packed = TileIndex;
    using Heading = std::ptrdiff_t;
    /// The opposite move always leads back.
    static constexpr bool reversible = true;

    /// Each tile's `Site`, with room before the first and after the last for `prefetchAround`.
    class Sites {
    public:
        explicit Sites(const Board& board);
        std::uint8_t* first() const { return bytes_.get() + margin_; }

    private:
        std::size_t margin_;
        std::unique_ptr<std::uint8_t[]> bytes_;
    };

    PlainGraph(const Board& board, const Sites& sites)
        : grid_(&board.grid()), sites_(sites.first()), lookAhead_(rowsAhead * heading(Direction::Down)) {}

    static Node node(Position position) { return static_cast<Node>(position); }
    static Position position(Node node) { return static_cast<Position>(node); }
    Heading heading(Direction direction) const { return grid_->offset(direction); }
    static Node after(Node node, Heading heading) { return node + heading; }
    Site site(Node node) const { return {sites_[node]}; }
    void visit(Node node) const { sites_[node] = 0; }
    void reach(Node node, Site /*site*/, Direction /*move*/) const { visit(node); }
    /// In a wide level every row is a cache miss, and the next moves stay near this one.
    void prefetchAround(Node node) const {
        __builtin_prefetch(sites_ + node + lookAhead_);
        __builtin_prefetch(sites_ + node - lookAhead_);
    }

protected:
    void write(Node node, unsigned bits) const { sites_[node] = static_cast<std::uint8_t>(bits); }

private:
    static constexpr int rowsAhead = 4;

    const Grid* grid_;
    std::uint8_t* sites_;
    std::ptrdiff_t lookAhead_;
};

/// The same for breadth-first search alone, which asks a site only `oneIfOpen` and `isExit`. So a visited
/// site can hold the move that first reached it.
class TracedGraph : public PlainGraph {
public:
    using PlainGraph::PlainGraph;

    void reach(Node node, Site site, Direction move) const {
        write(node, site.bits ^ ((site.bits ^ indexOf(move)) & -site.oneIfOpen()));
    }
    Direction moveTo(Node node) const { return static_cast<Direction>(site(node).bits); }
};

/// Calls `search(std::type_identity<Graph>)` with the quickest graph for a board.
template <class Search>
auto onGraphOf(const Board& board, Search search) {
    if (board.isPlain()) return search(std::type_identity<PlainGraph>());
    return board.hasSolidThread() ? search(std::type_identity<RuleGraph<true>>())
                                  : search(std::type_identity<RuleGraph<false>>());
}

/// How many nodes a search visits between two pauses: a millisecond or two of work.
inline constexpr std::size_t nodesPerSlice = 1U << 16U;

}  // namespace clew
