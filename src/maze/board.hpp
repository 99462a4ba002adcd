#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <tl/expected.hpp>

#include "maze/flaw.hpp"
#include "maze/level.hpp"
#include "maze/position.hpp"

namespace clew {

/// Why a move did nothing.
enum class Obstacle : std::uint8_t { None, Wall, Door, Arrow, Minotaur };

/// What happened in a move.
struct Move {
    Position from;
    Direction direction;
    /// The tile where it stopped, before any portal carried it on. A caught move gives how far it got.
    TileIndex stop;
    Position to;
    Obstacle obstacle = Obstacle::None;
    bool slid = false;
    /// Where the Minotaur is after each of his steps, if the move works or is caught.
    std::array<TileIndex, 2> chase{};

    /// False if it was blocked, or came out of a portal where it began.
    bool works() const { return to != from; }
    Keys pickedUp() const { return to.keys() & ~from.keys(); }
    bool isCaught() const { return obstacle == Obstacle::Minotaur; }
    bool tookPortal() const { return to.tile() != stop && !isCaught(); }
};

/// A level that can be played, and the rules of movement on it.
class Board {
public:
    static tl::expected<Board, std::vector<Flaw>> make(Level level);

    Board withoutMinotaur() const;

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
    bool hasIce() const { return !iceAhead_.empty(); }
    bool hasMinotaur() const { return start_.isHunted(); }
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

    /// Whether a position has two or more moves, not counting one back to the previous position.
    bool isRealChoice(Position at, Position previous) const;

    /// Calls `visit(Position)` for each position from which one move leads to this one.
    template <class Visit>
    void forEachOrigin(Position to, Visit visit) const {
        if (!to.isHunted()) return forEachOrigin(to, visit, [](Position from) { return from; });
        // He came from within two steps.
        const Cell he = grid().cell(to.minotaur());
        const Cell prey = cell(to);
        for (int down = -2; down <= 2; ++down) {
            for (int across = std::abs(down) - 2; across <= 2 - std::abs(down); ++across) {
                const Cell was{he.row + down, he.col + across};
                if (grid().at(was) == Tile::Wall ||
                    (isExit(to) ? was : minotaurStep(minotaurStep(was, prey), prey)) != he)
                    continue;
                forEachOrigin(to, visit, [&](Position from) { return from.huntedFrom(grid().index(was)); });
            }
        }
    }

private:
    template <class Visit, class PlaceMinotaur>
    void forEachOrigin(Position to, Visit visit, PlaceMinotaur placeMinotaur) const {
        const Tile tile = grid()[to.tile()];
        const TileIndex stop = isPortal(tile) ? to.tile() ^ portalEnds_[kindOf(tile)] : to.tile();
        const auto lookBack = [&](Direction way, Keys keys) {
            // Along the line of the move, and over any ice, for as long as the move function agrees.
            TileIndex back = stop;
            do {
                back -= offsets_[indexOf(way)];
                const Position from = placeMinotaur(Position(back, keys));
                if (grid()[back] == Tile::Wall || after(from, way) != to) return;
                visit(from);
            } while (grid()[back] == Tile::Ice);
        };
        for (const Direction way : allDirections) {
            lookBack(way, to.keys());
            if (isKey(tile)) lookBack(way, to.keys() & ~keyOf(tile));
        }
    }
    explicit Board(Level level);
    void measureIce();
    Obstacle obstacle(TileIndex tile, Direction direction, Keys keys) const;
    TileIndex landing(Position from, Direction direction) const;
    Position arrive(Position from, TileIndex stop) const;
    /// Adds the Minotaur's part to a move that was worked out without him.
    Move hunted(Move move) const;
    Cell minotaurStep(Cell he, Cell prey) const;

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
