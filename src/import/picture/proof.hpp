#pragma once

#include <optional>

#include "import/picture/tiles.hpp"

namespace clew {

// Checks of the tiles that were found against the picture that they came from.

/// Draws the tiles back over the picture, and compares all but their soft edges.
bool agreesWithPicture(const Tiles& tiles, const Inks& inks);

/// Any drawing agrees with a lattice as fine as its pixels. This refuses one that is far finer than what is
/// drawn on it, and passages that are far thinner than their lattice.
bool suitsItsLattice(const Tiles& tiles, const Palette& palette);

/// The colour of tiles that were taken for wall, and plainly differ from the other walls.
std::optional<Shade> colourAmongWalls(const Tiles& tiles, const Inks& inks);

}  // namespace clew
