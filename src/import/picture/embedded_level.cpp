#include "import/picture/embedded_level.hpp"

#include <cstdint>

#include "import/picture/stb.hpp"
#include "maze/grid.hpp"

namespace clew {
namespace {

/// Its data is the text's length, and then the text deflated.
constexpr std::string_view levelChunk = "clEW";
/// After the signature and the header chunk.
constexpr std::size_t firstFreePlace = 33;
constexpr std::size_t longestEmbedded = std::size_t{maxSide} * maxSide + 1'000'000;
/// Deflating cannot do better.
constexpr std::size_t greatestShrinking = 1'032;

std::string asWord(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::size_t wordAt(std::string_view bytes) {
    std::size_t number = 0;
    for (const char byte : bytes.substr(0, 4)) number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

}  // namespace

std::string withEmbeddedLevel(std::string png, std::string_view level) {
    const std::string chunk = std::string(levelChunk) + asWord(level.size()) + deflated(level);
    png.insert(firstFreePlace, asWord(chunk.size() - levelChunk.size()) + chunk + asWord(crcOf(chunk)));
    return png;
}

std::optional<std::string> embeddedLevelIn(std::string_view picture) {
    if (!picture.starts_with("\x89PNG")) return std::nullopt;
    // A chunk is a length, a name, its data and a checksum.
    for (picture.remove_prefix(std::min(firstFreePlace, picture.size())); picture.size() > 12;) {
        const std::size_t length = wordAt(picture);
        if (length > picture.size() - 12) break;
        const std::string_view chunk = picture.substr(4, 4 + length);
        const std::size_t checksum = wordAt(picture.substr(8 + length));
        picture.remove_prefix(12 + length);
        if (!chunk.starts_with(levelChunk) || length < 4 || checksum != crcOf(chunk)) continue;
        const std::size_t size = wordAt(chunk.substr(4));
        if (size > longestEmbedded || size / greatestShrinking > length) break;
        return inflated(chunk.substr(8), static_cast<int>(size));
    }
    return std::nullopt;
}

}  // namespace clew
