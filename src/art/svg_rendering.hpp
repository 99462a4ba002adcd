#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tl/expected.hpp>

#include "art/art.hpp"
#include "art/look.hpp"
#include "game/view/scene.hpp"

namespace clew {

/// Where the parts of a level's picture go, in pixels.
struct RenderLayout {
    RenderLayout(const Grid& grid, int tileSide, std::string_view wholeTitle);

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

/// SVG elements to draw on top of a cell's tile, if any.
using OnTop = std::function<std::string(Cell)>;

/// Draws maps for one document, which defines each different drawing once.
class SvgMaps {
public:
    SvgMaps(const Art& art, int tileSide) : art_(&art), tileSide_(tileSide) {}

    std::string draw(const Scene& scene, const OnTop& onTop = {});
    /// For the document's `defs`.
    const std::string& definitions() const { return definitions_; }

private:
    std::size_t define(const std::string& elements);

    const Art* art_;
    int tileSide_;
    std::unordered_map<Look, std::size_t, Look::Hash> looks_;
    std::unordered_map<std::string, std::size_t> tops_;
    std::size_t defined_ = 0;
    std::string definitions_;
};

/// Any text, made safe to stand in an SVG or HTML file.
std::string asMarkupText(std::string_view text);

/// A whole level as an SVG file.
tl::expected<std::string, std::string> svgRendering(const Art& art, const Scene& scene,
                                                    std::string_view title, int tileSide,
                                                    const OnTop& onTop = {});

}  // namespace clew
