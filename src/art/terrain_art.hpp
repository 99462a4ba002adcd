#pragma once

#include "art/layers.hpp"
#include "art/look.hpp"

namespace clew {

// The board as a model in clay, seen from a little to the south and lit from the upper left.

/// The ink of a tile's ground under these marks.
Ink groundOf(Tile tile, Decals decals);

void drawWall(Layers& layers, const Look& look);
/// Floor or ice, with the shadows of the walls beside it. Returns its colour.
Colour drawGround(Layers& layers, const Look& look);

}  // namespace clew
