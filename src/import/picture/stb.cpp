#include "import/picture/stb.hpp"

#include <cstdlib>
#include <memory>

// The library's own code, with only the formats that Clew reads.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#ifndef CLEW_TURBOJPEG
#define STBI_ONLY_JPEG
#endif
#define STBI_ONLY_PNG
#include <stb/stb_image.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <vector>

#include <stb/stb_image_write.h>

namespace clew {

std::string deflated(std::string_view bytes) {
    constexpr int leastEffort = 5;
    std::vector<unsigned char> input(bytes.begin(), bytes.end());
    int size = 0;
    const std::unique_ptr<unsigned char, decltype(&std::free)> packed(
        stbi_zlib_compress(input.data(), static_cast<int>(input.size()), &size, leastEffort), std::free);
    return {packed.get(), packed.get() + size};
}

std::optional<std::string> inflated(std::string_view bytes, int size) {
    std::string text(size, '\0');
    const int got = stbi_zlib_decode_buffer(text.data(), size, bytes.data(), static_cast<int>(bytes.size()));
    return got == size ? std::optional(std::move(text)) : std::nullopt;
}

std::uint32_t crcOf(std::string_view bytes) {
    std::vector<unsigned char> input(bytes.begin(), bytes.end());
    return stbiw__crc32(input.data(), static_cast<int>(input.size()));
}

}  // namespace clew
