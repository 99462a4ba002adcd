#include "ui/draw/picture.hpp"

#include <algorithm>

#include <SDL_image.h>
#include <fmt/format.h>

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

int tileSideFor(const Grid& grid, const PictureOptions& options) {
    const int handy = std::clamp(handySide / std::max(grid.rows(), grid.cols()), 1, usualTileSide);
    return options.tileSide.value_or(options.format == PictureFormat::Png ? handy : usualTileSide);
}

}  // namespace

std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".png") return PictureFormat::Png;
    if (extension == ".svg") return PictureFormat::Svg;
    return std::nullopt;
}

Picture::Picture(Art art, Level level, const PictureOptions& options)
    : art_(std::move(art)),
      level_(std::move(level)),
      options_(options),
      title_(printable(level_.header.title.substr(0, longestTitle))),
      layout_(level_.grid, tileSideFor(level_.grid, options), !title_.empty()) {}

tl::expected<Picture, std::string> Picture::plan(const std::filesystem::path& assets, Level level,
                                                 const PictureOptions& options) {
    auto art = Art::load(assets, options.print ? "print" : "dark");
    if (!art) return tl::unexpected(art.error());
    Picture picture(std::move(*art), std::move(level), options);
    if (options.format == PictureFormat::Svg) return picture;

    const auto [tile, mapTop, width, height] = picture.layout_;
    if (static_cast<long long>(width) * height > mostPixels || std::max(width, height) > longestPngSide) {
        return tl::unexpected(fmt::format(
            "the picture would be {} by {} pixels, and the limit is {} million in all and {} a side. {}",
            width, height, mostPixels / 1'000'000, longestPngSide,
            tile > 1 ? "Choose a smaller --tile"
                     : "Use a smaller level, or print it as text with clew solve"));
    }
    if (picture.title_.empty()) return picture;

    auto fonts = Fonts::open();
    if (!fonts) return tl::unexpected(fonts.error());
    int size = PictureLayout::titleSize;
    while (size > 8 && fonts->width(picture.title_, Face::Bold, size) > width - 2 * PictureLayout::margin)
        --size;
    picture.titleLine_ = fonts->render(picture.title_, Face::Bold, size, picture.art_[Ink::Text]);
    return picture;
}

tl::expected<std::string, std::string> Picture::draw() const {
    std::optional<Overlay> overlay;
    if (options_.solution) {
        if (const auto board = Board::make(level_))
            markSolution(*board, record(*board, level_.header.strategy), overlay.emplace(level_.grid));
    }
    const Scene scene{.grid = &level_.grid, .overlay = overlay ? &*overlay : nullptr};
    return options_.format == PictureFormat::Svg ? svgPicture(art_, scene, title_, layout_.tile)
                                                 : drawPng(scene);
}

tl::expected<std::string, std::string> Picture::drawPng(const Scene& scene) const {
    const auto [tile, mapTop, width, height] = layout_;
    const Surface picture = makeSurface(width, height);
    if (!picture) return tl::unexpected<std::string>(SDL_GetError());
    SDL_FillRect(picture.get(), nullptr, art_[Ink::Page].argb());

    const SDL_Rect map{0, 0, level_.grid.cols() * tile, level_.grid.rows() * tile};
    auto* corner = static_cast<std::uint32_t*>(picture->pixels) +
                   static_cast<std::ptrdiff_t>(mapTop) * width + (width - map.w) / 2;
    MapPainter(art_).paint(scene, {tile, 1}, map, {corner, width});
    if (titleLine_) {
        SDL_Rect place{std::max((width - titleLine_->w) / 2, 0), PictureLayout::margin, 0, 0};
        SDL_BlitSurface(titleLine_.get(), nullptr, picture.get(), &place);
    }
    return encodePng(*picture);
}

}  // namespace clew
