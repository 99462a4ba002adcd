#pragma once

#include <string>

#include "art/art.hpp"
#include "art/look.hpp"

namespace clew {

/// A tile as SVG elements that fill a square of `side` pixels, with straight edges on whole pixels.
std::string drawTile(const Art& art, const Look& look, int side);

/// The one colour that stands for a tile too small to draw.
Ink inkOf(Tile tile, Decals decals);

/// The sprite of a key or door, such as "key-a".
std::string spriteOf(Tile keyOrDoor);

/// How far to turn a sprite that points right, in degrees clockwise.
constexpr int angleOf(Direction direction) {
    return std::array{270, 90, 180, 0}[indexOf(direction)];
}

}  // namespace clew
