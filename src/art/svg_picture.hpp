#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "art/art.hpp"
#include "game/view/scene.hpp"

namespace clew {

/// Where the parts of a level's picture go, in pixels.
struct PictureLayout {
    PictureLayout(const Grid& grid, int tileSide, std::string_view wholeTitle);

    static constexpr int margin = 24;
    static constexpr int titleSize = 24;

    static constexpr int titleLineHeight = titleSize * 3 / 2;

    int tile;
    int width;
    /// Printable lines that fit the width in any usual font. A very long title ends in "…".
    std::vector<std::string> title;
    int mapTop;
    int height;
};

/// Viewers slow to a crawl beyond this many elements.
inline constexpr int mostSvgTiles = 250'000;

/// A whole level as an SVG file.
tl::expected<std::string, std::string> svgPicture(const Art& art, const Scene& scene, std::string_view title,
                                                  int tileSide);

}  // namespace clew
