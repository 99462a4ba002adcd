#include "maze/board.hpp"

#include <algorithm>
#include <optional>
#include <type_traits>
#include <utility>

#include "maze/slide.hpp"

namespace clew {

namespace {

struct LooseThread {
    static bool covers(TileIndex /*tile*/) { return false; }
    static void cover(TileIndex /*tile*/) {}
};

}  // namespace

tl::expected<Board, std::vector<Flaw>> Board::make(Level level) {
    if (auto flaws = findFlaws(level); !flaws.empty()) return tl::unexpected(std::move(flaws));
    Board board(std::move(level));
    if (board.hasSolidThread() && !board.listPositions())
        return tl::unexpected(std::vector<Flaw>{{Flaw::Kind::TooManyPositions}});
    return board;
}

Board::Board(Level level) : level_(std::move(level)), plain_(!hasSolidThread()) {
    for (const Direction direction : allDirections) offsets_[indexOf(direction)] = grid().offset(direction);
    bool isIcy = false;
    std::optional<Cell> minotaur;
    grid().forEachFeature([&](Cell cell, Tile tile) {
        if (tile == Tile::Start) start_ = Placing(grid().index(cell));
        if (tile == Tile::Exit) exits_.push_back(cell);
        if (tile == Tile::Ice) isIcy = true;
        if (tile == Tile::Minotaur) minotaur = cell;
        if (isKey(tile)) keys_ |= keyOf(tile);
        if (isPortal(tile)) portalEnds_[kindOf(tile)] ^= grid().index(cell);
        if (isSpecial(tile)) plain_ = false;
    });
    if (isIcy) measureIce();
    if (minotaur) start_ = start_.huntedFrom(grid().index(*minotaur));
}

std::optional<Board> Board::withoutMinotaur() const {
    Level calm = level_;
    if (hasMinotaur()) calm.grid.set(grid().cell(start_.minotaur()), Tile::Floor);
    auto made = make(std::move(calm));
    return made ? std::optional(std::move(*made)) : std::nullopt;
}

Board Board::withLooseThread() const {
    Level loose = level_;
    loose.header.hasSolidThread = false;
    return Board(std::move(loose));
}

void Board::measureIce() {
    const auto tiles = grid().tiles();
    iceAhead_.resize(tiles.size());
    const auto measure = [&](std::size_t tile, Direction direction) {
        const std::size_t way = indexOf(direction);
        const std::size_t next = tile + offsets_[way];
        if (tiles[tile] == Tile::Ice && tiles[next] == Tile::Ice) {
            iceAhead_[tile][way] = static_cast<std::uint8_t>(std::min(iceAhead_[next][way] + 1, 255));
        }
    };
    for (std::size_t early = 0, late = tiles.size() - 1; early < tiles.size(); ++early, --late) {
        measure(early, Direction::Up);
        measure(early, Direction::Left);
        measure(late, Direction::Down);
        measure(late, Direction::Right);
    }
}

template <class Thread>
inline Obstacle Board::obstacle(TileIndex tile, Direction direction, Keys keys, const Thread& thread) const {
    const TileIndex next = tile + offsets_[indexOf(direction)];
    const Tile ahead = grid()[next];
    if (ahead == Tile::Wall) return Obstacle::Wall;
    if (thread.covers(next)) return Obstacle::Thread;
    if (isDoor(ahead) && (keys & keyOf(ahead)) == 0) return Obstacle::Door;
    const auto underfoot = arrowOf(grid()[tile]);
    const bool against = (underfoot && underfoot != direction) || ahead == arrowTile(opposite(direction));
    return against ? Obstacle::Arrow : Obstacle::None;
}

template <class Thread>
inline TileIndex Board::landing(Placing from, Direction direction, Thread& thread) const {
    const int offset = offsets_[indexOf(direction)];
    const auto isIce = [this](TileIndex tile) { return grid()[tile] == Tile::Ice; };
    const auto next = [&](TileIndex tile) -> TileIndex {
        if (obstacle(tile, direction, from.keys(), thread) != Obstacle::None) return tile;
        thread.cover(tile += offset);
        const bool hops = std::is_same_v<Thread, LooseThread> && isIce(tile);
        return hops ? tile + offset * iceAhead_[tile][indexOf(direction)] : tile;
    };
    return slide(from.tile(), next, isIce);
}

inline Placing Board::arrive(Placing from, TileIndex stop) const {
    if (stop == from.tile()) return from;
    const Tile tile = grid()[stop];
    if (isKey(tile)) return Placing(stop, from.keys() | keyOf(tile));
    if (isPortal(tile)) return Placing(stop ^ portalEnds_[kindOf(tile)], from.keys());
    return Placing(stop, from.keys());
}

template <class Thread>
[[gnu::always_inline]] inline MoveOnMap Board::play(Placing from, Direction direction, Thread& thread) const {
    const TileIndex stop = landing(from, direction, thread);
    if (stop == from.tile())
        return {from, direction, stop, from, obstacle(stop, direction, from.keys(), thread)};
    const bool slid = grid()[from.tile() + offsets_[indexOf(direction)]] == Tile::Ice;
    const MoveOnMap alone{from, direction, stop, arrive(from, stop), Obstacle::None, slid};
    if (alone.tookPortal()) thread.cover(alone.after.tile());
    return from.isHunted() ? hunted(alone, thread) : alone;
}

template <class Thread>
[[gnu::always_inline]] inline MoveOnMap Board::hunted(MoveOnMap move, const Thread& thread) const {
    const Placing arrival = std::exchange(move.after, move.before);
    if (arrival == move.before.alone()) return move;

    const Cell prey = grid().cell(arrival.tile());
    Cell he = grid().cell(move.before.minotaur());
    move.chase.fill(move.before.minotaur());

    const auto isSlidOver = [&](Cell start, Cell stop) {
        return tilesApart(start, he) + tilesApart(he, stop) == tilesApart(start, stop);
    };
    const bool runsIntoHim = move.slid ? isSlidOver(grid().cell(move.before.tile()), grid().cell(move.stop))
                                       : move.stop == move.before.minotaur();
    if (runsIntoHim) move.stop = move.before.minotaur();
    if (!runsIntoHim && grid()[arrival.tile()] != Tile::Exit) {
        for (TileIndex& step : move.chase) step = grid().index(he = minotaurStep(he, prey, thread));
    }
    if (runsIntoHim || he == prey) {
        move.obstacle = Obstacle::Minotaur;
    } else {
        move.after = arrival.huntedFrom(move.chase.back());
    }
    return move;
}

template <class Thread>
[[gnu::always_inline]] inline Cell Board::minotaurStep(Cell he, Cell prey, const Thread& thread) const {
    const auto isOpen = [&](Cell cell) {
        const TileIndex index = grid().index(cell);
        const Tile tile = grid()[index];
        return cell != he && tile != Tile::Wall && !isDoor(tile) && (cell == prey || !thread.covers(index));
    };
    const auto [across, down] = stepsTowards(he, prey);
    return isOpen(across) ? across : isOpen(down) ? down : he;
}

Cell Board::afterChasing(Cell he, Cell prey) const {
    return minotaurStep(minotaurStep(he, prey, LooseThread()), prey, LooseThread());
}

// Apart, so that a move without him saves fewer registers.
[[gnu::noinline]] Position Board::afterHunted(Placing from, Direction direction) const {
    LooseThread thread;
    return loosePosition(play(from, direction, thread).after);
}

Position Board::afterLoose(Position from, Direction direction) const {
    const auto before = std::bit_cast<Placing>(from);
    if (before.isHunted()) [[unlikely]]
        return afterHunted(before, direction);
    LooseThread thread;
    return loosePosition(arrive(before, landing(before, direction, thread)));
}

Move Board::move(Position from, Direction direction) const {
    if (listed_) {
        SolidThread thread = listed_->thread(from);
        return {play(placing(from), direction, thread), from, listed_->after(from, direction)};
    }
    LooseThread thread;
    const MoveOnMap move = play(placing(from), direction, thread);
    return {move, from, loosePosition(move.after)};
}

bool Board::listPositions() {
    ThreadPositions positions(grid(), start_);
    const auto step = [this](Placing from, Direction direction, SolidThread& thread) {
        return play(from, direction, thread).after;
    };
    if (!positions.list(step)) return false;
    listed_ = std::make_shared<const ThreadPositions>(std::move(positions));
    return true;
}

bool Board::isCovered(Cell cell, Position position) const {
    return listed_ && grid().at(cell) != Tile::Wall && listed_->thread(position).covers(grid().index(cell));
}

bool Board::isRealChoice(Position at, Position previous) const {
    const auto leadsOn = [&](Direction way) {
        const Position to = after(at, way);
        return to != at && to != previous;
    };
    return std::ranges::count_if(allDirections, leadsOn) >= 2;
}

}  // namespace clew
