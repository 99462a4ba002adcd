#pragma once

#include <optional>
#include <vector>

#include "import/picture/inks.hpp"

namespace clew {

/// What is left of an area without the lines of one colour at its sides: margins, frames and unbroken walls.
Crop coreOf(const Bitmap& bitmap, Crop area);

/// The same, but only whole rings come off. This keeps an outer wall that a straight corridor cuts loose.
Crop insideRings(const Bitmap& bitmap, Crop area);

/// Where in an area a maze may lie, the innermost first: around its `core` as far as a blank line on each
/// side, and then likewise around each frame.
std::vector<Crop> boxesAround(const Inks& inks, Crop core, Crop area);

/// Without a caption or an arrow, if it leaves out no more than that and cuts no wall.
std::optional<Crop> aroundLongWalls(const Inks& inks, Crop box);

}  // namespace clew
