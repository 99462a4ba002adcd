#include "import/picture/bitmap.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <stb/stb_image.h>

#ifdef CLEW_TURBOJPEG
#include <turbojpeg.h>
#endif

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "import/picture/orientation.hpp"

namespace clew {
namespace {

using Decoded = tl::expected<Bitmap, std::string>;

constexpr std::string_view jpegBeginning = "\xff\xd8\xff";

Decoded damagedPicture() {
    return tl::unexpected<std::string>("this picture is damaged, or of a kind that cannot be decoded");
}

Decoded checkedSize(Bitmap bitmap) {
    // A BMP that is stored from the top down has a height below zero.
    const std::int64_t pixels = std::llabs(std::int64_t{bitmap.width} * bitmap.height);
    if (pixels == 0) return damagedPicture();
    if (pixels <= mostPicturePixels &&
        std::max(std::llabs(bitmap.width), std::llabs(bitmap.height)) <= longestPictureSide)
        return bitmap;
    return tl::unexpected(fmt::format(
        "this picture has {} by {} pixels, and the limit is {} million in all and {} a side", bitmap.width,
        std::llabs(bitmap.height), mostPicturePixels / 1'000'000, longestPictureSide));
}

#ifdef CLEW_TURBOJPEG
/// stb_image 2.27 writes out of bounds on some damaged JPEG files, so it reads them only inside a sandbox.
Decoded decodeJpeg(const unsigned char* data, std::size_t size) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
    Bitmap stated;
    int sampling = 0;
    int colours = 0;
    // After a warning the picture is usually whole, but not one that ends early: its rest is made up.
    const auto isFatal = [&] {
        return tjGetErrorCode(decoder.get()) != TJERR_WARNING ||
               lowerCase(tjGetErrorStr2(decoder.get())).find("premature end") != std::string::npos;
    };
    if (tjDecompressHeader3(decoder.get(), data, size, &stated.width, &stated.height, &sampling, &colours) !=
            0 &&
        isFatal())
        return damagedPicture();
    return checkedSize(stated).and_then([&](Bitmap bitmap) {
        const std::size_t count = static_cast<std::size_t>(bitmap.width) * bitmap.height;
        const auto pixels = std::make_shared<Bitmap::Pixel[]>(count);
        bitmap.pixels = pixels;
        const bool isForPrint = colours == TJCS_CMYK || colours == TJCS_YCCK;
        if (tjDecompress2(decoder.get(), data, size, pixels[0].data(), 0, 0, 0,
                          isForPrint ? TJPF_CMYK : TJPF_RGBA, TJFLAG_LIMITSCANS) != 0 &&
            isFatal())
            return damagedPicture();
        // Each channel is stored as the light that its ink leaves.
        for (Bitmap::Pixel& pixel : std::span(pixels.get(), isForPrint ? count : 0)) {
            for (std::uint8_t& channel : std::span(pixel).first(3)) channel = channel * pixel[3] / 255;
            pixel[3] = 255;
        }
        return Decoded(bitmap);
    });
}
#endif

Decoded decodeAsStored(std::string_view bytes) {
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
#ifdef CLEW_TURBOJPEG
    if (bytes.starts_with(jpegBeginning)) return decodeJpeg(data, bytes.size());
#endif
    const auto size = static_cast<int>(bytes.size());
    Bitmap stated;
    if (stbi_info_from_memory(data, size, &stated.width, &stated.height, nullptr) == 0)
        return damagedPicture();
    return checkedSize(stated).and_then([&](Bitmap bitmap) {
        // stb_image would make up what a BMP lacks, and none has less than a bit a pixel.
        if (bytes.starts_with("BM") && bitmap.width * std::llabs(bitmap.height) / 8 > size)
            return damagedPicture();
        int channels = 0;
        stbi_uc* const decoded =
            stbi_load_from_memory(data, size, &bitmap.width, &bitmap.height, &channels, 4);
        bitmap.pixels.reset(reinterpret_cast<Bitmap::Pixel*>(decoded), stbi_image_free);
        return decoded == nullptr ? damagedPicture() : bitmap;
    });
}

}  // namespace

bool isPicture(std::string_view beginning) {
    return beginning.starts_with("\x89PNG") || beginning.starts_with(jpegBeginning) ||
           beginning.starts_with("GIF87a") || beginning.starts_with("GIF89a") ||
           (beginning.starts_with("BM") && contains(beginning.substr(0, 18), '\0'));
}

tl::expected<Bitmap, std::string> Bitmap::decode(std::string_view bytes) {
    return decodeAsStored(bytes).map([&](const Bitmap& stored) {
        return bytes.starts_with(jpegBeginning) ? upright(stored, bytes) : stored;
    });
}

}  // namespace clew
