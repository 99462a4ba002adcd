#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <tl/expected.hpp>

#include "maze/level.hpp"
#include "maze/position.hpp"

namespace clew {

/// A reason why a level cannot be played.
struct Flaw {
    enum class Kind { NoStart, ManyStarts, NoExit, UnpairedPortal, TooLargeForKeys };

    Kind kind;
    /// The tiles at fault, in reading order.
    std::vector<Cell> cells;
};

std::vector<Flaw> findFlaws(const Grid& grid);

/// Why a move did nothing.
enum class Obstacle : std::uint8_t { None, Wall, Door, Arrow };

/// What happened in a move.
struct Move {
    Position from;
    Direction direction;
    /// The tile where it stopped, before any portal carried it on.
    TileIndex stop;
    Position to;
    Obstacle obstacle = Obstacle::None;
    bool slid = false;

    /// False if it was blocked, or came out of a portal where it began.
    bool works() const { return to != from; }
    Keys pickedUp() const { return to.keys() & ~from.keys(); }
    bool tookPortal() const { return to.tile() != stop; }
};

/// A level that can be played, and the rules of movement on it.
class Board {
public:
    static tl::expected<Board, std::vector<Flaw>> make(Level level);

    const Level& level() const { return level_; }
    const Header& header() const { return level_.header; }
    const Grid& grid() const { return level_.grid; }

    Position start() const { return start_; }
    /// In reading order.
    const std::vector<Cell>& exits() const { return exits_; }
    bool isExit(Position position) const { return grid()[position.tile()] == Tile::Exit; }
    Cell cell(Position position) const { return grid().cell(position.tile()); }
    /// Every key that lies somewhere on the board.
    Keys keys() const { return keys_; }
    /// Without special tiles, a move is a step to a neighbour that is no wall.
    bool isPlain() const { return plain_; }

    /// The one move function.
    Move move(Position from, Direction direction) const;
    /// Only its `to`, for the searches.
    Position after(Position from, Direction direction) const;
    /// `after`, for a move that is known to work: on a plain board there is nothing left to check.
    Position retrace(Position from, Direction direction) const {
        return plain_ ? Position(from.tile() + offsets_[indexOf(direction)]) : after(from, direction);
    }

    /// Calls `visit(Position)` for each position from which one move leads to this one.
    template <class Visit>
    void forEachOrigin(Position to, Visit visit) const {
        const Tile tile = grid()[to.tile()];
        const TileIndex stop = isPortal(tile) ? to.tile() ^ portalEnds_[kindOf(tile)] : to.tile();
        const auto lookBack = [&](Direction way, Keys keys) {
            // Along the line of the move, and over any ice, for as long as the move function agrees.
            TileIndex from = stop;
            do {
                from -= offsets_[indexOf(way)];
                if (grid()[from] == Tile::Wall || after(Position(from, keys), way) != to) return;
                visit(Position(from, keys));
            } while (grid()[from] == Tile::Ice);
        };
        for (const Direction way : allDirections) {
            lookBack(way, to.keys());
            if (isKey(tile)) lookBack(way, to.keys() & ~keyOf(tile));
        }
    }

    /// Positions are numbered from 0 to `positionCount`, to index tables by.
    std::size_t number(Position position) const {
        return position.keys() * grid().tiles().size() + position.tile();
    }
    std::size_t positionCount() const { return (keys_ + 1U) * grid().tiles().size(); }

private:
    explicit Board(Level level);
    void measureIce();
    Obstacle obstacle(TileIndex tile, Direction direction, Keys keys) const;
    TileIndex landing(Position from, Direction direction) const;
    Position arrive(Position from, TileIndex stop) const;

    Level level_;
    Position start_{0};
    std::vector<Cell> exits_;
    Keys keys_ = 0;
    bool plain_ = true;
    std::array<int, 4> offsets_{};
    /// The two ends of each portal, XORed, so that either one gives the other.
    std::array<TileIndex, portalKinds> portalEnds_{};
    /// For each tile and direction, how much ice lies ahead, up to 255. A slide takes it in one hop;
    /// sliding tile by tile would make a search cubic in the side of an icy level.
    std::vector<std::array<std::uint8_t, 4>> iceAhead_;
};

}  // namespace clew
