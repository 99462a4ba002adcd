#include "maze/board.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "maze/slide.hpp"

namespace clew {

tl::expected<Board, std::vector<Flaw>> Board::make(Level level) {
    if (auto flaws = findFlaws(level); !flaws.empty()) return tl::unexpected(std::move(flaws));
    return Board(std::move(level));
}

Board::Board(Level level) : level_(std::move(level)) {
    for (const Direction direction : allDirections) offsets_[indexOf(direction)] = grid().offset(direction);
    bool isIcy = false;
    std::optional<Cell> minotaur;
    grid().forEachFeature([&](Cell cell, Tile tile) {
        if (tile == Tile::Start) start_ = Position(grid().index(cell));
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

Board Board::withoutMinotaur() const {
    Level calm = level_;
    if (hasMinotaur()) calm.grid.set(grid().cell(start_.minotaur()), Tile::Floor);
    return Board(std::move(calm));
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

inline Obstacle Board::obstacle(TileIndex tile, Direction direction, Keys keys) const {
    const Tile ahead = grid()[tile + offsets_[indexOf(direction)]];
    if (ahead == Tile::Wall) return Obstacle::Wall;
    if (isDoor(ahead) && (keys & keyOf(ahead)) == 0) return Obstacle::Door;
    const auto underfoot = arrowOf(grid()[tile]);
    const bool against = (underfoot && underfoot != direction) || ahead == arrowTile(opposite(direction));
    return against ? Obstacle::Arrow : Obstacle::None;
}

inline TileIndex Board::landing(Position from, Direction direction) const {
    const int offset = offsets_[indexOf(direction)];
    const auto isIce = [this](TileIndex tile) { return grid()[tile] == Tile::Ice; };
    const auto next = [&](TileIndex tile) -> TileIndex {
        if (obstacle(tile, direction, from.keys()) != Obstacle::None) return tile;
        tile += offset;
        return isIce(tile) ? tile + offset * iceAhead_[tile][indexOf(direction)] : tile;
    };
    return slide(from.tile(), next, isIce);
}

inline Position Board::arrive(Position from, TileIndex stop) const {
    if (stop == from.tile()) return from;
    const Tile tile = grid()[stop];
    if (isKey(tile)) return Position(stop, from.keys() | keyOf(tile));
    if (isPortal(tile)) return Position(stop ^ portalEnds_[kindOf(tile)], from.keys());
    return Position(stop, from.keys());
}

Position Board::after(Position from, Direction direction) const {
    if (from.isHunted()) [[unlikely]]
        return move(from, direction).to;
    return arrive(from, landing(from, direction));
}

Move Board::move(Position from, Direction direction) const {
    const TileIndex stop = landing(from, direction);
    if (stop == from.tile()) return {from, direction, stop, from, obstacle(stop, direction, from.keys())};
    const bool slid = grid()[from.tile() + offsets_[indexOf(direction)]] == Tile::Ice;
    const Move alone{from, direction, stop, arrive(from, stop), Obstacle::None, slid};
    return from.isHunted() ? hunted(alone) : alone;
}

Move Board::hunted(Move move) const {
    const Position arrival = std::exchange(move.to, move.from);
    if (arrival == move.from.alone()) return move;
    const Cell start = cell(move.from);
    const Cell stop = grid().cell(move.stop);
    const Cell prey = cell(arrival);
    Cell he = grid().cell(move.from.minotaur());
    move.chase.fill(move.from.minotaur());

    const bool runsIntoHim = tilesApart(start, he) + tilesApart(he, stop) == tilesApart(start, stop);
    if (runsIntoHim) move.stop = move.from.minotaur();
    if (!runsIntoHim && !isExit(arrival)) {
        for (TileIndex& step : move.chase) step = grid().index(he = minotaurStep(he, prey));
    }
    if (runsIntoHim || he == prey) {
        move.obstacle = Obstacle::Minotaur;
    } else {
        move.to = arrival.huntedFrom(move.chase.back());
    }
    return move;
}

Cell Board::minotaurStep(Cell he, Cell prey) const {
    const auto isOpen = [&](Cell cell) {
        const Tile tile = grid()[grid().index(cell)];
        return cell != he && tile != Tile::Wall && !isDoor(tile);
    };
    const Cell across{he.row, he.col + std::clamp(prey.col - he.col, -1, 1)};
    const Cell down{he.row + std::clamp(prey.row - he.row, -1, 1), he.col};
    return isOpen(across) ? across : isOpen(down) ? down : he;
}

bool Board::isRealChoice(Position at, Position previous) const {
    const auto leadsOn = [&](Direction way) {
        const Position to = after(at, way);
        return to != at && to != previous;
    };
    return std::ranges::count_if(allDirections, leadsOn) >= 2;
}

}  // namespace clew
