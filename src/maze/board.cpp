#include "maze/board.hpp"

#include <algorithm>
#include <utility>

namespace clew {

std::vector<Flaw> findFlaws(const Grid& grid) {
    std::vector<Cell> starts;
    std::array<std::vector<Cell>, portalKinds> portals;
    std::optional<Cell> firstKey;
    bool hasExit = false;
    grid.forEachFeature([&](Cell cell, Tile tile) {
        if (tile == Tile::Start) starts.push_back(cell);
        if (tile == Tile::Exit) hasExit = true;
        if (isPortal(tile)) portals[kindOf(tile)].push_back(cell);
        if (isKey(tile) && !firstKey) firstKey = cell;
    });

    std::vector<Flaw> flaws;
    if (starts.empty()) flaws.push_back({Flaw::Kind::NoStart, {}});
    if (starts.size() > 1) flaws.push_back({Flaw::Kind::ManyStarts, std::move(starts)});
    if (!hasExit) flaws.push_back({Flaw::Kind::NoExit, {}});
    for (auto& ends : portals) {
        if (!ends.empty() && ends.size() != 2) flaws.push_back({Flaw::Kind::UnpairedPortal, std::move(ends)});
    }
    if (firstKey && std::max(grid.rows(), grid.cols()) > maxSideWithKeys) {
        flaws.push_back({Flaw::Kind::TooLargeForKeys, {*firstKey}});
    }
    return flaws;
}

tl::expected<Board, std::vector<Flaw>> Board::make(Level level) {
    if (auto flaws = findFlaws(level.grid); !flaws.empty()) return tl::unexpected(std::move(flaws));
    return Board(std::move(level));
}

Board::Board(Level level) : level_(std::move(level)) {
    for (const Direction direction : allDirections) offsets_[indexOf(direction)] = grid().offset(direction);
    bool hasIce = false;
    grid().forEachFeature([&](Cell cell, Tile tile) {
        if (tile == Tile::Start) start_ = Position(grid().index(cell));
        if (tile == Tile::Exit) exits_.push_back(cell);
        if (tile == Tile::Ice) hasIce = true;
        if (isKey(tile)) keys_ |= keyOf(tile);
        if (isPortal(tile)) portalEnds_[kindOf(tile)] ^= grid().index(cell);
        if (isSpecial(tile)) plain_ = false;
    });
    if (hasIce) measureIce();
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
    TileIndex tile = from.tile();
    const int offset = offsets_[indexOf(direction)];
    while (obstacle(tile, direction, from.keys()) == Obstacle::None) {
        tile += offset;
        if (grid()[tile] != Tile::Ice) break;
        tile += offset * iceAhead_[tile][indexOf(direction)];
    }
    return tile;
}

inline Position Board::arrive(Position from, TileIndex stop) const {
    if (stop == from.tile()) return from;
    const Tile tile = grid()[stop];
    if (isKey(tile)) return Position(stop, from.keys() | keyOf(tile));
    if (isPortal(tile)) return Position(stop ^ portalEnds_[kindOf(tile)], from.keys());
    return Position(stop, from.keys());
}

Position Board::after(Position from, Direction direction) const {
    return arrive(from, landing(from, direction));
}

Move Board::move(Position from, Direction direction) const {
    const TileIndex stop = landing(from, direction);
    if (stop == from.tile()) return {from, direction, stop, from, obstacle(stop, direction, from.keys())};
    const bool slid = grid()[from.tile() + offsets_[indexOf(direction)]] == Tile::Ice;
    return {from, direction, stop, arrive(from, stop), Obstacle::None, slid};
}

}  // namespace clew
