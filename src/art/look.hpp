#pragma once

#include <cstdint>

#include "game/view/scene.hpp"

namespace clew {

/// Everything that decides how one tile is drawn, light aside. A level has few different looks, so each
/// is drawn once and then copied.
struct Look {
    Tile tile = Tile::Floor;
    Decals decals = 0;
    /// For a wall: the sides that join other walls, and the sides on the level's edge.
    std::uint8_t joins = 0;
    std::uint8_t edges = 0;
    /// For a wall: the corners inside a mass of wall, a bit each in reading order.
    std::uint8_t solidCorners = 0;
    /// For a wall, which is thinner than its tile: the corners where ice runs up to it.
    std::uint8_t icyCorners = 0;
    /// For a key or door: the key is held.
    bool unlocked = false;
    bool digit = false;
    /// In a dark level the floor is warm with lamplight, which sets it off from the unseen.
    bool lamplit = false;
    bool faintRoute = false;
    bool faintDeadEnd = false;
    bool hasSolidThread = false;

    /// Differs between any two looks, and leaves the top 16 bits free.
    std::uint64_t key() const {
        return static_cast<std::uint8_t>(tile) | std::uint64_t{decals} << 8U | std::uint64_t{joins} << 24U |
               std::uint64_t{edges} << 28U | std::uint64_t{solidCorners} << 32U |
               static_cast<std::uint64_t>(unlocked) << 36U | static_cast<std::uint64_t>(digit) << 37U |
               static_cast<std::uint64_t>(lamplit) << 38U | static_cast<std::uint64_t>(faintRoute) << 39U |
               static_cast<std::uint64_t>(faintDeadEnd) << 40U | std::uint64_t{icyCorners} << 41U |
               static_cast<std::uint64_t>(hasSolidThread) << 45U;
    }
};

/// A tile's corners in reading order, each as its vertical and its horizontal side.
inline constexpr std::array<std::array<Direction, 2>, 4> tileCorners{{{Direction::Up, Direction::Left},
                                                                      {Direction::Up, Direction::Right},
                                                                      {Direction::Down, Direction::Left},
                                                                      {Direction::Down, Direction::Right}}};

Look lookAt(const Scene& scene, Cell cell);

}  // namespace clew
