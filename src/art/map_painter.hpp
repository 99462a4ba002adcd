#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "art/art.hpp"
#include "art/look.hpp"
#include "art/zoom.hpp"
#include "platform/image.hpp"

namespace clew {

/// Paints any part of a map into memory. Its work depends on the pixels asked for, never on the level.
class MapPainter {
public:
    explicit MapPainter(const Art& art) : art_(&art) {}

    /// Paints `area`, which must lie inside the whole map's pixels at this zoom.
    void paint(const Scene& scene, Zoom zoom, PixelRect area, PixelRows target);

    /// A tile as `side` by `side` pixels, valid until the next call.
    const Image& image(const Look& look, int side);

private:
    void paintTiles(const Scene& scene, int side, PixelRect area, PixelRows target);
    void paintColours(const Scene& scene, Zoom zoom, PixelRect area, PixelRows target) const;

    const Image& rasterised(PixelRect box, const std::string& elements);

    const Art* art_;
    /// By their side.
    std::map<int, std::unordered_map<Look, Image, Look::Hash>> tiles_;
    /// By their SVG.
    std::unordered_map<std::string, Image> layers_;
    std::size_t pixelsKept_ = 0;
};

}  // namespace clew
