#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

#include <tl/expected.hpp>

#include "maze/flaw.hpp"
#include "maze/level.hpp"
#include "maze/position.hpp"
#include "maze/solid_thread.hpp"

namespace clew {

/// Why a move did nothing.
enum class Obstacle : std::uint8_t { None, Wall, Door, Arrow, Minotaur, Thread };

/// What happened on the map in a move.
struct MoveOnMap {
    Placing before;
    Direction direction;
    /// The tile where it stopped, before any portal carried it on. A caught move gives how far it got.
    TileIndex stop;
    Placing after;
    Obstacle obstacle = Obstacle::None;
    bool slid = false;
    /// Where the Minotaur is after each of his steps, if the move works or is caught.
    std::array<TileIndex, 2> chase{};

    Keys pickedUp() const { return after.keys() & ~before.keys(); }
    bool isCaught() const { return obstacle == Obstacle::Minotaur; }
    bool tookPortal() const { return after.tile() != stop && !isCaught(); }
    bool movesMinotaur() const { return after.isHunted() && after.minotaur() != before.minotaur(); }
};

struct Move : MoveOnMap {
    Position from;
    Position to;

    /// False if it was blocked, or came out of a portal where it began.
    bool works() const { return to != from; }
};

/// The tiles that the Minotaur would step to, the one that he prefers first. Either may be his own.
constexpr std::array<Cell, 2> stepsTowards(Cell he, Cell prey) {
    return {Cell{he.row, he.col + std::clamp(prey.col - he.col, -1, 1)},
            Cell{he.row + std::clamp(prey.row - he.row, -1, 1), he.col}};
}

/// A level that can be played, and the rules of movement on it.
class Board {
public:
    static tl::expected<Board, std::vector<Flaw>> make(Level level);

    /// Empty where a solid thread would have too many positions without him.
    std::optional<Board> withoutMinotaur() const;
    Board withLooseThread() const;

    const Level& level() const { return level_; }
    const Header& header() const { return level_.header; }
    const Grid& grid() const { return level_.grid; }

    Position start() const { return hasSolidThread() ? Position{0} : loosePosition(start_); }
    /// In reading order.
    const std::vector<Cell>& exits() const { return exits_; }
    Placing placing(Position position) const {
        return listed_ ? listed_->placing(position) : std::bit_cast<Placing>(position);
    }
    TileIndex tile(Position position) const { return placing(position).tile(); }
    Cell cell(Position position) const { return grid().cell(tile(position)); }
    /// Only on a board that has him.
    Cell minotaur(Position position) const { return grid().cell(placing(position).minotaur()); }
    bool isExit(Position position) const { return grid()[tile(position)] == Tile::Exit; }
    /// By a solid thread.
    bool isCovered(Cell cell, Position position) const;

    /// Every key that lies somewhere on the board.
    Keys keys() const { return keys_; }
    bool hasIce() const { return !iceAhead_.empty(); }
    bool hasMinotaur() const { return start_.isHunted(); }
    bool hasSolidThread() const { return header().hasSolidThread; }
    /// How many positions a solid thread has, and otherwise 0.
    std::size_t listedPositions() const { return listed_ ? listed_->size() : 0; }
    /// Where one tile is many positions, and stepping back is no way back.
    bool isIntricate() const { return hasMinotaur() || hasSolidThread(); }
    /// Without special tiles or a solid thread, a move is a step to a neighbour that is no wall.
    bool isPlain() const { return plain_; }

    /// The one move function.
    Move move(Position from, Direction direction) const;
    /// Only its `to`, for the searches.
    Position after(Position from, Direction direction) const {
        return listed_ ? listed_->after(from, direction) : afterLoose(from, direction);
    }
    /// `after`, for a thread that is known to be loose.
    Position afterLoose(Position from, Direction direction) const;
    /// `after`, for a move that is known to work: on a plain board there is nothing left to check.
    Position retrace(Position from, Direction direction) const {
        return plain_ ? Position{static_cast<TileIndex>(from) + offsets_[indexOf(direction)]}
                      : after(from, direction);
    }

    /// Whether a position has two or more moves, not counting one back to the previous position.
    bool isRealChoice(Position at, Position previous) const;

    /// Calls `visit(Position)` for each position from which one move leads to this one. The thread must be
    /// loose.
    template <class Visit>
    void forEachOrigin(Position to, Visit visit) const {
        if (!hasMinotaur()) return forEachOrigin(to, visit, [](Placing from) { return from; });
        // He came from within two steps.
        const Cell he = minotaur(to);
        const Cell prey = cell(to);
        for (int down = -2; down <= 2; ++down) {
            for (int across = std::abs(down) - 2; across <= 2 - std::abs(down); ++across) {
                const Cell was{he.row + down, he.col + across};
                if (grid().at(was) == Tile::Wall || (isExit(to) ? was : afterChasing(was, prey)) != he)
                    continue;
                forEachOrigin(to, visit, [&](Placing from) { return from.huntedFrom(grid().index(was)); });
            }
        }
    }

private:
    template <class Visit, class PlaceMinotaur>
    void forEachOrigin(Position to, Visit visit, PlaceMinotaur placeMinotaur) const {
        const Placing end = placing(to);
        const Tile under = grid()[end.tile()];
        const TileIndex stop = isPortal(under) ? end.tile() ^ portalEnds_[kindOf(under)] : end.tile();
        const auto lookBack = [&](Direction way, Keys keys) {
            // Along the line of the move, and over any ice, for as long as the move function agrees.
            TileIndex back = stop;
            do {
                back -= offsets_[indexOf(way)];
                const Position from = loosePosition(placeMinotaur(Placing(back, keys)));
                if (grid()[back] == Tile::Wall || after(from, way) != to) return;
                visit(from);
            } while (grid()[back] == Tile::Ice);
        };
        for (const Direction way : allDirections) {
            lookBack(way, end.keys());
            if (isKey(under)) lookBack(way, end.keys() & ~keyOf(under));
        }
    }
    explicit Board(Level level);
    void measureIce();
    bool listPositions();

    // The rules, for a loose thread or a solid one. A move covers the tiles that it enters.
    template <class Thread>
    MoveOnMap play(Placing from, Direction direction, Thread& thread) const;
    template <class Thread>
    Obstacle obstacle(TileIndex tile, Direction direction, Keys keys, const Thread& thread) const;
    template <class Thread>
    TileIndex landing(Placing from, Direction direction, Thread& thread) const;
    Placing arrive(Placing from, TileIndex stop) const;
    /// Adds the Minotaur's part to a move that was worked out without him.
    template <class Thread>
    MoveOnMap hunted(MoveOnMap move, const Thread& thread) const;
    template <class Thread>
    Cell minotaurStep(Cell he, Cell prey, const Thread& thread) const;

    Position afterHunted(Placing from, Direction direction) const;
    Cell afterChasing(Cell he, Cell prey) const;

    Level level_;
    Placing start_{0};
    /// Null with a loose thread.
    std::shared_ptr<const ThreadPositions> listed_;
    std::vector<Cell> exits_;
    Keys keys_ = 0;
    bool plain_;
    std::array<int, 4> offsets_{};
    /// The two ends of each portal, XORed, so that either one gives the other.
    std::array<TileIndex, portalKinds> portalEnds_{};
    /// For each tile and direction, how much ice lies ahead, up to 255. A slide takes it in one hop;
    /// sliding tile by tile would make a search cubic in the side of an icy level.
    std::vector<std::array<std::uint8_t, 4>> iceAhead_;
};

}  // namespace clew
