#include "cli/gif_writer.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <unordered_map>
#include <vector>

#include <gif_lib.h>

namespace clew::cli {
namespace {

constexpr int paletteBits = 8;
/// The last of the palette, for a pixel that stays as it was.
constexpr GifPixelType unchanged = 255;

GifColorType channelsOf(Argb colour) {
    return {static_cast<GifByteType>(colour >> 16U), static_cast<GifByteType>(colour >> 8U),
            static_cast<GifByteType>(colour)};
}

/// The commonest colours are kept exactly, so that flat ground does not flicker from frame to frame, as it
/// would with giflib's own quantiser. The rest, which are soft edges, take the nearest.
struct Palette {
    std::array<GifColorType, 1U << paletteBits> colours{};
    std::unordered_map<Argb, GifPixelType> indices;

    explicit Palette(const std::unordered_map<Argb, int>& counts) {
        std::vector<std::pair<Argb, int>> commonest(counts.begin(), counts.end());
        std::ranges::sort(commonest, std::greater(),
                          [](auto entry) { return std::pair(entry.second, entry.first); });
        std::size_t kept = 0;
        for (const auto& [colour, count] : commonest) {
            const GifColorType own = channelsOf(colour);
            if (kept < unchanged) colours[kept++] = own;
            const auto distance = [own](GifColorType other) {
                return std::abs(own.Red - other.Red) + std::abs(own.Green - other.Green) +
                       std::abs(own.Blue - other.Blue);
            };
            indices[colour] = static_cast<GifPixelType>(
                std::ranges::min_element(colours.begin(), colours.begin() + kept, {}, distance) -
                colours.begin());
        }
    }
};

}  // namespace

void GifWriter::Closer::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter()
    : file_(EGifOpen(
          &bytes_,
          [](GifFileType* file, const GifByteType* data, int size) {
              static_cast<std::string*>(file->UserData)->append(data, data + size);
              return size;
          },
          nullptr)) {
    if (!file_) throw std::bad_alloc();
}

void GifWriter::begin(const Image& frame) {
    shown_ = Image(frame.width, frame.height);
    EGifSetGifVersion(file_.get(), true);
    EGifPutScreenDesc(file_.get(), frame.width, frame.height, paletteBits, 0, nullptr);
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file_.get(), looping.size(), looping.data());
    EGifPutExtensionBlock(file_.get(), forEver.size(), forEver.data());
    EGifPutExtensionTrailer(file_.get());
}

void GifWriter::add(const Image& frame, std::chrono::milliseconds shownFor) {
    if (shown_.pixels.empty()) begin(frame);
    const auto at = [&](int x, int y) { return static_cast<std::size_t>(y) * frame.width + x; };
    PixelRect changed;
    std::unordered_map<Argb, int> counts;
    for (int y = 0; y < frame.height; ++y) {
        if (std::equal(&frame.pixels[at(0, y)], &frame.pixels[at(0, y)] + frame.width,
                       &shown_.pixels[at(0, y)]))
            continue;
        for (int x = 0; x < frame.width; ++x) {
            if (frame.pixels[at(x, y)] == shown_.pixels[at(x, y)]) continue;
            ++counts[frame.pixels[at(x, y)]];
            changed = changed.including({x, y, 1, 1});
        }
    }
    if (changed.isEmpty()) changed = {0, 0, 1, 1};

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(shownFor.count() / 10),
                                       unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());
    Palette palette(counts);
    const ColorMapObject colours{1 << paletteBits, paletteBits, false, palette.colours.data()};
    EGifPutImageDesc(file_.get(), changed.x, changed.y, changed.w, changed.h, false, &colours);
    std::vector<GifPixelType> line(changed.w);
    for (int y = changed.y; y < changed.y + changed.h; ++y) {
        for (int x = 0; x < changed.w; ++x) {
            const Argb colour = frame.pixels[at(changed.x + x, y)];
            line[x] = std::exchange(shown_.pixels[at(changed.x + x, y)], colour) == colour
                          ? unchanged
                          : palette.indices[colour];
        }
        EGifPutLine(file_.get(), line.data(), changed.w);
    }
}

tl::expected<std::string, std::string> GifWriter::finish() && {
    // It keeps the last error of any call.
    if (file_->Error != E_GIF_SUCCEEDED) return tl::unexpected<std::string>(GifErrorString(file_->Error));
    file_.reset();
    return std::move(bytes_);
}

}  // namespace clew::cli
