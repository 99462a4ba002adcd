#pragma once

#include <array>
#include <span>

#include "game/view/scene.hpp"
#include "platform/image.hpp"

namespace clew {

/// How much of a tile shows through the dark, out of `opaque`.
int showingAt(const Scene& scene, TileIndex tile);

/// The light on one tile of a dark level. Its strength is a smooth surface over the tiles around, so that
/// none shows as a block. Apart from that, a narrow rim fades out towards each unseen tile.
class TileLight {
public:
    TileLight(const Scene& scene, Cell cell);

    bool isUnseen() const { return !isSeen_[1][1]; }
    /// Darkens part of a row of the tile's pixels, which begins `at` so far from the tile's corner.
    void shade(std::span<Argb> pixels, PixelPoint at, int side, Argb shade, Argb unseen) const;

private:
    std::array<std::array<int, 3>, 3> showing_{};
    /// A corner counts only if the tiles on both its sides do.
    std::array<std::array<bool, 3>, 3> isSeen_{};
};

}  // namespace clew
