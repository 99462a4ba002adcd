#include "ui/draw/picture.hpp"

#include <algorithm>

#include <SDL_image.h>
#include <fmt/core.h>

#include "art/svg_picture.hpp"
#include "formats/text.hpp"
#include "game/view/playback.hpp"
#include "ui/draw/map_painter.hpp"
#include "ui/platform/fonts.hpp"

namespace clew {
namespace {

constexpr int usualTileSide = 32;
constexpr int handySide = 4096;
constexpr long long mostPixels = 64'000'000;
constexpr int longestPngSide = 32'000;
constexpr std::size_t longestTitle = 400;

tl::expected<std::string, std::string> encodePng(SDL_Surface& surface) {
    std::string bytes;
    SDL_RWops sink{};
    sink.hidden.unknown.data1 = &bytes;
    sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(&surface, &sink, 0) != 0) return tl::unexpected<std::string>(IMG_GetError());
    return bytes;
}

tl::expected<void, std::string> drawTitle(SDL_Surface& picture, const std::string& title, Colour colour) {
    auto fonts = Fonts::open();
    if (!fonts) return tl::unexpected(fonts.error());
    int size = PictureLayout::titleSize;
    while (size > 8 && fonts->width(title, Face::Bold, size) > picture.w - 2 * PictureLayout::margin) --size;
    if (const Surface line = fonts->render(title, Face::Bold, size, colour)) {
        SDL_Rect place{std::max((picture.w - line->w) / 2, 0), PictureLayout::margin, 0, 0};
        SDL_BlitSurface(line.get(), nullptr, &picture, &place);
    }
    return {};
}

tl::expected<std::string, std::string> pngPicture(const Art& art, const Scene& scene,
                                                  const std::string& title, int side) {
    const Grid& grid = *scene.grid;
    const PictureLayout layout(grid, side, !title.empty());
    if (static_cast<long long>(layout.width) * layout.height > mostPixels ||
        std::max(layout.width, layout.height) > longestPngSide) {
        return tl::unexpected(fmt::format(
            "the picture would be {} by {} pixels, and the limit is {} million in all and {} a side. {}",
            layout.width, layout.height, mostPixels / 1'000'000, longestPngSide,
            side > 1 ? "Choose a smaller --tile"
                     : "Use a smaller level, or print it as text with clew solve"));
    }
    const Surface picture = makeSurface(layout.width, layout.height);
    if (!picture) return tl::unexpected<std::string>(SDL_GetError());
    SDL_FillRect(picture.get(), nullptr, art[Ink::Page].argb());

    const int left = (layout.width - grid.cols() * side) / 2;
    auto* corner = static_cast<std::uint32_t*>(picture->pixels) +
                   static_cast<std::ptrdiff_t>(layout.mapTop) * layout.width + left;
    MapPainter(art).paint(scene, {side, 1}, {0, 0, grid.cols() * side, grid.rows() * side},
                          {corner, layout.width});
    if (!title.empty()) {
        if (const auto drawn = drawTitle(*picture, title, art[Ink::Text]); !drawn)
            return tl::unexpected(drawn.error());
    }
    return encodePng(*picture);
}

}  // namespace

std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".png") return PictureFormat::Png;
    if (extension == ".svg") return PictureFormat::Svg;
    return std::nullopt;
}

tl::expected<std::string, std::string> makePicture(const std::filesystem::path& assets, const Level& level,
                                                   const PictureOptions& options) {
    const auto art = Art::load(assets, options.print ? "print" : "dark");
    if (!art) return tl::unexpected(art.error());

    std::optional<Overlay> overlay;
    if (options.solution) {
        if (const auto board = Board::make(level)) {
            markSolution(*board, record(*board, level.header.strategy), overlay.emplace(level.grid));
        }
    }
    const Scene scene{.grid = &level.grid, .overlay = overlay ? &*overlay : nullptr};
    const std::string title = printable(level.header.title.substr(0, longestTitle));
    if (options.format == PictureFormat::Svg)
        return svgPicture(*art, scene, title, options.tileSide.value_or(usualTileSide));
    const int handy =
        std::clamp(handySide / std::max(level.grid.rows(), level.grid.cols()), 1, usualTileSide);
    return pngPicture(*art, scene, title, options.tileSide.value_or(handy));
}

}  // namespace clew
