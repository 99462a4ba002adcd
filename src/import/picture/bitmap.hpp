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

/// A decoded picture.
struct Bitmap {
    /// Red, green, blue and alpha.
    using Pixel = std::array<std::uint8_t, 4>;

    static tl::expected<Bitmap, std::string> decode(std::string_view bytes);

    int width = 0;
    int height = 0;
    std::shared_ptr<const Pixel[]> pixels;
};

}  // namespace clew
