#include "import/picture/orientation.hpp"

#include <algorithm>

namespace clew {
namespace {

/// Bytes past the end count as zero.
std::size_t numberIn(std::string_view bytes, std::size_t at, std::size_t length, bool isBigEndian = true) {
    std::size_t number = 0;
    for (std::size_t index = 0; index < length; ++index) {
        const std::size_t place = at + (isBigEndian ? index : length - 1 - index);
        number = number << 8U | (place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0U);
    }
    return number;
}

std::string_view exifOf(std::string_view jpeg) {
    constexpr std::string_view name("Exif\0\0", 6);
    constexpr std::size_t exifMarker = 0xffe1;
    // Each segment is a marker, and a length that counts itself.
    for (std::size_t at = 2; at + 4 < jpeg.size() && jpeg[at] == '\xff';
         at += 2 + numberIn(jpeg, at + 2, 2)) {
        const std::string_view segment = jpeg.substr(at + 4, numberIn(jpeg, at + 2, 2));
        if (numberIn(jpeg, at, 2) == exifMarker && segment.starts_with(name))
            return segment.substr(name.size());
    }
    return {};
}

/// From 1 to 8, as Exif numbers them.
std::size_t orientationIn(std::string_view exif) {
    constexpr std::size_t orientationTag = 0x112;
    const auto number = [&](std::size_t at, std::size_t length) {
        return numberIn(exif, at, length, exif.starts_with('M'));
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
        const std::size_t at = directory + 2 + 12 * entry;
        if (number(at, 2) == orientationTag) return number(at + 8, 2);
    }
    return 1;
}

}  // namespace

Bitmap upright(const Bitmap& stored, std::string_view jpeg) {
    const std::size_t orientation = orientationIn(exifOf(jpeg));
    if (orientation < 2 || orientation > 8) return stored;
    const bool transposes = orientation > 4;
    const bool mirrorsAcross = orientation % 4 == 2 || orientation % 4 == 3;
    const bool mirrorsDown = orientation % 4 == 3 || orientation % 4 == 0;

    const auto pixels =
        std::make_shared<Bitmap::Pixel[]>(static_cast<std::size_t>(stored.width) * stored.height);
    Bitmap turned{transposes ? stored.height : stored.width, transposes ? stored.width : stored.height,
                  pixels};
    Bitmap::Pixel* next = pixels.get();
    for (int y = 0; y < turned.height; ++y) {
        for (int x = 0; x < turned.width; ++x) {
            const std::ptrdiff_t across = mirrorsAcross ? turned.width - 1 - x : x;
            const std::ptrdiff_t down = mirrorsDown ? turned.height - 1 - y : y;
            *next++ = stored.pixels[transposes ? across * stored.width + down : down * stored.width + across];
        }
    }
    return turned;
}

}  // namespace clew
