#pragma once

#include <optional>
#include <string>

#include "import/picture/tiles.hpp"

namespace clew {

enum class WallShade { Dark, Light };

/// The maze that a picture shows.
struct Tracing {
    /// `#` and `.`, packed. With other colours, which go by their names, commas part the cells.
    std::string rows() const;

    Tiles tiles;
    /// Where either main colour could be the wall, the one that the tiles take for it. The two then go by
    /// the names `dark` and `light`.
    std::optional<WallShade> doubtfulWalls;
    /// It has no outer wall, so nothing tells a margin from floor.
    bool hasDoubtfulSize = false;
};

/// Empty where no maze agrees with that `area` of the picture. `walls` settles a doubt about their colour.
std::optional<Tracing> trace(const Bitmap& bitmap, Crop area, std::optional<WallShade> walls = {});

}  // namespace clew
