#pragma once

#include <optional>
#include <string>

#include "art/art.hpp"
#include "game/view/shown_search.hpp"

namespace clew {

/// How a search's number is written on a tile.
struct NumberStyle {
    NumberStyle(Tile tile, Decals decals);

    /// A key or a portal must stay in sight, so there the number is small and in the corner.
    bool isInCorner;
    Ink ink = Ink::Text;
    std::optional<Ink> backing;
};

// What a picture has on top of its tiles, as SVG elements in a square of `side` pixels.

/// Nothing where it would be too small to read.
std::string drawNumber(const Art& art, std::size_t number, NumberStyle style, int side);

/// The search's number for a tile, and its head and the Minotaur if they are there.
std::string drawSearchOn(const Art& art, const ShownSearch& search, Cell cell, int side);

}  // namespace clew
