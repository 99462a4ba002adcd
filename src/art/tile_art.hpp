#pragma once

#include <string>

#include "art/layers.hpp"
#include "art/look.hpp"

namespace clew {

/// A tile that fills a square of `side` pixels, with straight edges on whole pixels.
Layers drawTile(const Art& art, const Look& look, int side);

/// The one colour that stands for a tile too small to draw.
Ink inkOf(Tile tile, Decals decals);

/// Such as "key-a".
std::string keySprite(int kind);

/// How far to turn a sprite that points right, in degrees clockwise.
constexpr int angleOf(Direction direction) {
    return std::array{270, 90, 180, 0}[indexOf(direction)];
}

}  // namespace clew
