#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <type_traits>

#include "game/view/scene.hpp"

namespace clew {

/// Everything that decides how one tile is drawn, light aside. A level has few different looks, so each
/// is drawn once and then copied.
struct Look {
    Tile tile = Tile::Floor;
    /// The sides that have a wall, ice, and the end of the level beyond them.
    std::uint8_t walls = 0;
    std::uint8_t ice = 0;
    std::uint8_t outside = 0;
    Decals decals = 0;
    /// The sides that the thread crosses to the right of their middle or below it, and by how much.
    std::uint8_t sway = 0;
    std::int8_t slack = 0;
    /// For a door, and for a key, which goes as its doors open. Out of `TileMotion::steps`.
    std::uint8_t opened = 0;
    /// Ground is chequered, so that the player can count steps across it.
    enum class Variant : std::uint8_t { Plain, Chequered, Marked } variant = Variant::Plain;
    /// A wall to the upper left throws its shadow here.
    bool isUnderCorner = false;
    bool digit = false;
    bool isInTheDark = false;
    bool faintRoute = false;
    bool faintDeadEnd = false;
    bool hasSolidThread = false;

    /// They differ between any two looks.
    std::string_view bytes() const { return {reinterpret_cast<const char*>(this), sizeof *this}; }
    friend bool operator==(const Look&, const Look&) = default;

    struct Hash {
        std::size_t operator()(const Look& look) const { return std::hash<std::string_view>()(look.bytes()); }
    };
};
static_assert(std::has_unique_object_representations_v<Look>);

Look lookAt(const Scene& scene, Cell cell);

}  // namespace clew
