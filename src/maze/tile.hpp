#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "maze/geometry.hpp"

namespace clew {

/// A tile's value is its symbol in Clew's notation. Keys, doors, arrows and portals are made by the
/// functions below.
enum class Tile : char { Wall = '#', Floor = '.', Start = 'S', Exit = 'E', Ice = '~', Minotaur = 'M' };

inline constexpr std::string_view tileSymbols = "#.SE~MabcdABCD^v<>123456789";
inline constexpr int keyKinds = 4;
inline constexpr int portalKinds = 9;

/// The keys held, one bit for each kind.
using Keys = std::uint8_t;

constexpr char symbolOf(Tile tile) {
    return static_cast<char>(tile);
}

constexpr std::optional<Tile> tileOf(char symbol) {
    if (tileSymbols.find(symbol) == std::string_view::npos) return std::nullopt;
    return static_cast<Tile>(symbol);
}

constexpr Tile keyTile(int kind) {
    return static_cast<Tile>('a' + kind);
}

constexpr Tile doorTile(int kind) {
    return static_cast<Tile>('A' + kind);
}

constexpr Tile portalTile(int kind) {
    return static_cast<Tile>('1' + kind);
}

constexpr Tile arrowTile(Direction direction) {
    return static_cast<Tile>("^v<>"[indexOf(direction)]);
}

constexpr bool isKey(Tile tile) {
    return tile >= keyTile(0) && tile < keyTile(keyKinds);
}

constexpr bool isDoor(Tile tile) {
    return tile >= doorTile(0) && tile < doorTile(keyKinds);
}

constexpr bool isPortal(Tile tile) {
    return tile >= portalTile(0) && tile < portalTile(portalKinds);
}

/// Which key, door or portal this is, counted from 0.
constexpr int kindOf(Tile tile) {
    const Tile first = isKey(tile) ? keyTile(0) : isDoor(tile) ? doorTile(0) : portalTile(0);
    return symbolOf(tile) - symbolOf(first);
}

/// The key that a key tile gives, or that a door needs.
constexpr Keys keyOf(Tile tile) {
    return static_cast<Keys>(1U << kindOf(tile));
}

constexpr std::optional<Direction> arrowOf(Tile tile) {
    for (const Direction direction : allDirections) {
        if (tile == arrowTile(direction)) return direction;
    }
    return std::nullopt;
}

/// A level has at most one of these.
constexpr bool isUnique(Tile tile) {
    return tile == Tile::Start || tile == Tile::Minotaur;
}

/// Floor and ice: the tiles that can take a wall in a building level.
constexpr bool isGround(Tile tile) {
    return tile == Tile::Floor || tile == Tile::Ice;
}

/// Keys, doors, arrows, ice, portals and the Minotaur: the tiles that change how a move works.
constexpr bool isSpecial(Tile tile) {
    return tile != Tile::Wall && tile != Tile::Floor && tile != Tile::Start && tile != Tile::Exit;
}

}  // namespace clew
