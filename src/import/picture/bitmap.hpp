#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace clew {

inline constexpr int mostPicturePixels = 32'000'000;
inline constexpr int longestPictureSide = 32'000;

/// By its first few bytes: PNG, BMP, GIF or JPEG.
bool isPicture(std::string_view beginning);

/// A range of pixels, without its end.
struct Extent {
    int from = 0;
    int to = 0;

    int size() const { return to - from; }
    friend bool operator==(Extent, Extent) = default;
};

/// A part of a picture.
struct Crop {
    Extent across;
    Extent down;

    friend bool operator==(Crop, Crop) = default;
};

/// A decoded picture, the right way up.
struct Bitmap {
    /// Red, green, blue and alpha.
    using Pixel = std::array<std::uint8_t, 4>;

    static tl::expected<Bitmap, std::string> decode(std::string_view bytes);

    Crop whole() const { return {{0, width}, {0, height}}; }

    /// Red, green and blue. What is transparent lies on white.
    std::array<int, 3> colourAt(int x, int y) const {
        const auto [red, green, blue, alpha] = pixels[static_cast<std::ptrdiff_t>(y) * width + x];
        if (alpha == 255) return {red, green, blue};
        const auto onWhite = [cover = alpha](int channel) { return 255 - (255 - channel) * cover / 255; };
        return {onWhite(red), onWhite(green), onWhite(blue)};
    }

    int width = 0;
    int height = 0;
    std::shared_ptr<const Pixel[]> pixels;
};

}  // namespace clew
