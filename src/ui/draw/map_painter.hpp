#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "art/art.hpp"
#include "art/look.hpp"
#include "ui/draw/zoom.hpp"
#include "ui/platform/sdl.hpp"

namespace clew {

/// Paints any part of a map into memory. Its work depends on the pixels asked for, never on the level.
class MapPainter {
public:
    explicit MapPainter(const Art& art) : art_(&art) {}

    /// ARGB pixels, in rows of `pitch`.
    struct Target {
        std::uint32_t* pixels;
        int pitch;
    };

    /// Paints `area`, which must lie inside the whole map's pixels at this zoom.
    void paint(const Scene& scene, Zoom zoom, SDL_Rect area, Target target);

    /// A tile as `side` by `side` pixels, valid until the next call.
    std::span<const std::uint32_t> image(const Look& look, int side);

private:
    void paintTiles(const Scene& scene, int side, SDL_Rect area, Target target);
    void paintColours(const Scene& scene, Zoom zoom, SDL_Rect area, Target target) const;

    const Art* art_;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> images_;
    std::size_t pixelsKept_ = 0;
};

}  // namespace clew
