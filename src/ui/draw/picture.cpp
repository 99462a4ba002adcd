#include "ui/draw/picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "game/view/playback.hpp"
#include "game/words.hpp"
#include "platform/fonts.hpp"
#include "ui/draw/map_painter.hpp"

namespace clew {
namespace {

constexpr int usualTileSide = 32;
constexpr int handySide = 4096;
constexpr long long mostPixels = 64'000'000;
constexpr int longestPngSide = 32'000;

int tileSideFor(const Grid& grid, const PictureOptions& options) {
    const int handy = std::clamp(handySide / std::max(grid.rows(), grid.cols()), 1, usualTileSide);
    return options.tileSide.value_or(options.format == PictureFormat::Png ? handy : usualTileSide);
}

/// A building level's picture would look like a trivial maze without its task.
std::string headingOf(const Header& header) {
    if (!isBuilding(header)) return header.title;
    const Order& order = header.strategy.order;
    const std::string task = fmt::format("Place {} to slow the solver, which tries {}, {}, {}, {}.",
                                         plural(header.walls, "{} wall", "{} walls"), nameOf(order[0]),
                                         nameOf(order[1]), nameOf(order[2]), nameOf(order[3]));
    return header.title.empty() ? task : fmt::format("{}. {}", header.title, task);
}

/// Returns whether there is a way out.
Task<bool> markingAnswer(const Board& board, PictureOptions::Answer answer, Overlay& overlay) {
    if (answer == PictureOptions::Answer::Search) co_return co_await markingSolution(board, overlay);
    const RouteFacts routes = co_await findingRouteFacts(board, board.header().strategy.order);
    co_await markingShortest(board, routes, overlay);
    co_return routes.shortest.has_value();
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
      layout_(level_.grid, tileSideFor(level_.grid, options), headingOf(level_.header)) {}

tl::expected<Picture, std::string> Picture::plan(const std::filesystem::path& assets, Level level,
                                                 const PictureOptions& options) {
    auto art = Art::load(assets, options.print ? "print" : "dark");
    if (!art) return tl::unexpected(art.error());
    Picture picture(std::move(*art), std::move(level), options);
    if (options.format == PictureFormat::Svg) return picture;

    const auto& [tile, width, title, mapTop, height] = picture.layout_;
    if (static_cast<long long>(width) * height > mostPixels || std::max(width, height) > longestPngSide) {
        return tl::unexpected(fmt::format(
            "the picture would be {} by {} pixels, and the limit is {} million in all and {} a side. {}",
            width, height, mostPixels / 1'000'000, longestPngSide,
            tile > 1 ? "Choose a smaller --tile"
                     : "Use a smaller level, or print it as text with clew solve"));
    }
    if (title.empty()) return picture;

    auto fonts = Fonts::open();
    if (!fonts) return tl::unexpected(fonts.error());
    for (const std::string& line : title) {
        picture.titleLines_.push_back(
            (*fonts)->render(line, Face::Bold, PictureLayout::titleSize, picture.art_[Ink::Text].argb()));
    }
    return picture;
}

Task<tl::expected<Picture::Drawn, std::string>> Picture::drawing(Picture picture) {
    const Level& level = picture.level_;
    Drawn drawn;
    std::optional<Overlay> overlay;
    if (picture.options_.answer != PictureOptions::Answer::Nothing) {
        const auto board = Board::make(level);
        if (board)
            drawn.hasNoWayOut =
                !co_await markingAnswer(*board, picture.options_.answer, overlay.emplace(level.grid));
    }

    const Scene scene{.grid = &level.grid, .overlay = overlay ? &*overlay : nullptr};
    tl::expected<std::string, std::string> bytes;
    if (picture.options_.format == PictureFormat::Svg) {
        bytes = svgPicture(picture.art_, scene, headingOf(level.header), picture.layout_.tile);
    } else {
        bytes = encodePng(co_await picture.painting(scene));
    }
    if (!bytes) co_return tl::unexpected(bytes.error());
    drawn.bytes = std::move(*bytes);
    co_return std::move(drawn);
}

Task<Image> Picture::painting(Scene scene) const {
    Image image(layout_.width, layout_.height, art_[Ink::Page].argb());
    for (int top = PictureLayout::margin; const Image& line : titleLines_) {
        drawOver(image, line, {(image.width - line.width) / 2, top});
        top += PictureLayout::titleLineHeight;
    }
    const int tile = layout_.tile;
    const int mapWidth = level_.grid.cols() * tile;
    MapPainter painter(art_);
    for (int row = 0; row < level_.grid.rows(); ++row) {
        painter.paint(scene, {tile, 1}, {0, row * tile, mapWidth, tile},
                      image.from({(image.width - mapWidth) / 2, layout_.mapTop + row * tile}));
        co_yield Progress{};
    }
    co_return image;
}

}  // namespace clew
