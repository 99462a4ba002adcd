#pragma once

#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "art/art.hpp"
#include "game/view/scene.hpp"

namespace clew {

/// Where the parts of a level's picture go, in pixels.
struct PictureLayout {
    PictureLayout(const Grid& grid, int tileSide, bool hasTitle);

    static constexpr int margin = 24;
    static constexpr int titleSize = 24;

    int tile;
    int mapTop;
    int width;
    int height;
};

/// Viewers slow to a crawl beyond this many elements.
inline constexpr int mostSvgTiles = 250'000;

/// A whole level as an SVG file. `title` must be valid UTF-8 without control characters.
tl::expected<std::string, std::string> svgPicture(const Art& art, const Scene& scene, std::string_view title,
                                                  int tileSide);

}  // namespace clew
