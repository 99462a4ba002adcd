#include "formats/bitmap.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <stb/stb_image.h>

#include "formats/text.hpp"

namespace clew {

bool isPicture(std::string_view beginning) {
    return beginning.starts_with("\x89PNG") || beginning.starts_with("\xff\xd8\xff") ||
           beginning.starts_with("GIF87a") || beginning.starts_with("GIF89a") ||
           (beginning.starts_with("BM") && contains(beginning.substr(0, 18), '\0'));
}

tl::expected<Bitmap, std::string> Bitmap::decode(std::string_view bytes) {
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    const tl::unexpected<std::string> damaged("this picture is damaged, or of a kind that cannot be decoded");
    Bitmap bitmap;
    if (stbi_info_from_memory(data, size, &bitmap.width, &bitmap.height, nullptr) == 0) return damaged;
    // A BMP that is stored from the top down has a height below zero.
    if (std::llabs(std::int64_t{bitmap.width} * bitmap.height) > mostPicturePixels) {
        return tl::unexpected(fmt::format("this picture has {} by {} pixels, and the limit is {} million",
                                          bitmap.width, std::llabs(bitmap.height),
                                          mostPicturePixels / 1'000'000));
    }
    int channels = 0;
    stbi_uc* const decoded = stbi_load_from_memory(data, size, &bitmap.width, &bitmap.height, &channels, 4);
    bitmap.pixels.reset(reinterpret_cast<Pixel*>(decoded), stbi_image_free);
    if (decoded == nullptr || bitmap.width < 1 || bitmap.height < 1) return damaged;
    return bitmap;
}

}  // namespace clew
