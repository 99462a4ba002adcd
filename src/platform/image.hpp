#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

namespace clew {

/// A colour as 0xAARRGGBB.
using Argb = std::uint32_t;

inline constexpr int opaque = 256;

/// `share` is out of `opaque`.
inline Argb blend(Argb from, Argb to, int share) {
    const auto channels = [&](Argb mask) {
        return ((from & mask) * (opaque - share) + (to & mask) * share) / opaque & mask;
    };
    return 0xff000000U | channels(0xff00ffU) | channels(0xff00U);
}

struct PixelPoint {
    int x = 0;
    int y = 0;
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    friend bool operator==(const PixelRect&, const PixelRect&) = default;

    bool isEmpty() const { return w <= 0 || h <= 0; }
    /// What lies in both; all zero if nothing does.
    PixelRect overlap(PixelRect other) const {
        const PixelRect both =
            between({std::max(x, other.x), std::max(y, other.y)},
                    {std::min(x + w, other.x + other.w), std::min(y + h, other.y + other.h)});
        return both.isEmpty() ? PixelRect{} : both;
    }
    /// The smallest rectangle that holds both.
    PixelRect including(PixelRect other) const {
        if (isEmpty() || other.isEmpty()) return isEmpty() ? other : *this;
        return between({std::min(x, other.x), std::min(y, other.y)},
                       {std::max(x + w, other.x + other.w), std::max(y + h, other.y + other.h)});
    }
    static PixelRect between(PixelPoint from, PixelPoint to) {
        return {from.x, from.y, to.x - from.x, to.y - from.y};
    }
};

/// Somewhere to paint: rows of pixels, `pitch` apart.
struct PixelRows {
    Argb* pixels;
    int pitch;
};

struct Image {
    Image() = default;
    Image(int across, int down, Argb colour = 0)
        : width(across), height(down), pixels(static_cast<std::size_t>(across) * down, colour) {}

    PixelRows from(PixelPoint corner) {
        return {&pixels[static_cast<std::size_t>(corner.y) * width + corner.x], width};
    }

    int width = 0;
    int height = 0;
    std::vector<Argb> pixels;
};

/// An SVG picture at the size that it states. Empty if it cannot be read.
Image rasterise(std::string_view svg);
/// Blends one image over another.
void drawOver(Image& target, const Image& image, PixelPoint corner);
tl::expected<std::string, std::string> encodePng(const Image& image);

}  // namespace clew
