#include "ui/draw/picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "art/search_art.hpp"
#include "formats/text.hpp"
#include "game/view/playback.hpp"
#include "game/words.hpp"
#include "platform/fonts.hpp"

namespace clew {
namespace {

constexpr int usualTileSide = 32;
constexpr int handySide = 4096;
constexpr long long mostPixels = 64'000'000;
constexpr int longestPngSide = 32'000;

constexpr int handyFilmSide = 960;
constexpr long long mostFilmPixels = 4'000'000;
/// A longer search has several steps to a frame.
constexpr std::size_t mostFrames = 400;

int tileSideFor(const Grid& grid, const PictureOptions& options) {
    const int side = options.format == PictureFormat::Gif ? handyFilmSide : handySide;
    const int handy = std::clamp(side / std::max(grid.rows(), grid.cols()), 1, usualTileSide);
    return options.tileSide.value_or(options.format == PictureFormat::Svg ? usualTileSide : handy);
}

bool showsAsInLab(const PictureOptions& options) {
    return options.step || options.format == PictureFormat::Gif ||
           options.algorithm != Algorithm::Backtracker;
}

std::string headingOf(const Header& header, const PictureOptions& options) {
    if (showsAsInLab(options)) {
        const std::string_view label = infoOf(options.algorithm).label;
        const std::string moment =
            options.step ? fmt::format("{}, step {}", label, grouped(*options.step)) : std::string(label);
        return header.title.empty() ? moment : fmt::format("{}: {}", header.title, moment);
    }
    // A building level's picture would look like a trivial maze without its task.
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
    if (extension == ".gif") return PictureFormat::Gif;
    return std::nullopt;
}

Picture::Picture(Art art, Level level, const PictureOptions& options)
    : art_(std::move(art)),
      level_(std::move(level)),
      options_(options),
      layout_(level_.grid, tileSideFor(level_.grid, options), headingOf(level_.header, options)) {}

tl::expected<Picture, std::string> Picture::plan(const std::filesystem::path& assets, Level level,
                                                 const PictureOptions& options) {
    auto art = Art::load(assets, options.print ? "print" : "dark");
    if (!art) return tl::unexpected(art.error());
    Picture picture(std::move(*art), std::move(level), options);
    if (options.format == PictureFormat::Svg) return picture;

    const auto& [tile, width, title, mapTop, height] = picture.layout_;
    const long long limit = options.format == PictureFormat::Gif ? mostFilmPixels : mostPixels;
    if (static_cast<long long>(width) * height > limit || std::max(width, height) > longestPngSide) {
        return tl::unexpected(fmt::format(
            "the picture would be {} by {} pixels, and the limit is {} million in all and {} a side. {}",
            width, height, limit / 1'000'000, longestPngSide,
            options.tileSide > 1 ? "Choose a smaller --tile" : "Use a smaller level"));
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
    const PictureOptions& options = picture.options_;
    Drawn drawn;
    std::optional<Board> board;
    if (options.answer != PictureOptions::Answer::Nothing) {
        if (auto made = Board::make(level)) board = std::move(*made);
    }
    Scene scene{.grid = &level.grid};
    OnTop onTop;
    std::unique_ptr<ShownSearch> search;
    std::optional<Overlay> overlay;
    if (board && showsAsInLab(options)) {
        search = co_await picture.showingSearch(*board);
        drawn.steps = search->cursor().length();
        co_await search->seeking(options.step.value_or(drawn.steps));
        drawn.hasNoWayOut = !search->cursor().solution().solved;
        scene = search->scene();
        onTop = picture.topsOf(*search);
    } else if (board) {
        drawn.hasNoWayOut = !co_await markingAnswer(*board, options.answer, overlay.emplace(level.grid));
        scene.overlay = &*overlay;
    }

    tl::expected<std::string, std::string> bytes;
    if (options.format == PictureFormat::Svg) {
        bytes =
            svgPicture(picture.art_, scene, headingOf(level.header, options), picture.layout_.tile, onTop);
    } else {
        Easel easel = picture.titledEasel();
        co_await picture.painting(easel, scene, onTop);
        bytes = encodePng(easel.image);
    }
    if (!bytes) co_return tl::unexpected(bytes.error());
    drawn.bytes = std::move(*bytes);
    co_return std::move(drawn);
}

Task<bool> Picture::filming(Picture picture, std::function<void(const Image&, bool isLast)> onFrame) {
    const Board board = Board::make(picture.level_).value();
    const std::unique_ptr<ShownSearch> search = co_await picture.showingSearch(board);
    const OnTop onTop = picture.topsOf(*search);
    Easel easel = picture.titledEasel();
    const std::size_t steps = search->cursor().length();
    const std::size_t last = std::min(steps, mostFrames);
    for (std::size_t frame = 0; frame <= last; ++frame) {
        search->seek(frame == last ? steps : steps * frame / last);
        picture.painting(easel, search->scene(), onTop).finish();
        onFrame(easel.image, frame == last);
        co_yield Progress{frame, last};
    }
    co_return search->cursor().solution().solved;
}

Task<std::unique_ptr<ShownSearch>> Picture::showingSearch(const Board& board) const {
    return ShownSearch::making(board, {options_.algorithm, level_.header.strategy}, Line::Thread);
}

OnTop Picture::topsOf(const ShownSearch& search) const {
    constexpr int smallestWithFigures = 6;
    if (layout_.tile < smallestWithFigures) return {};
    return [this, &search](Cell cell) { return drawSearchOn(art_, search, cell, layout_.tile); };
}

Picture::Easel Picture::titledEasel() const {
    Easel easel{MapPainter(art_), Image(layout_.width, layout_.height, art_[Ink::Page].argb())};
    for (int top = PictureLayout::margin; const Image& line : titleLines_) {
        drawOver(easel.image, line, {(layout_.width - line.width) / 2, top});
        top += PictureLayout::titleLineHeight;
    }
    return easel;
}

Task<> Picture::painting(Easel& easel, Scene scene, const OnTop& onTop) const {
    const int tile = layout_.tile;
    const int mapWidth = level_.grid.cols() * tile;
    for (int row = 0; row < level_.grid.rows(); ++row) {
        const PixelPoint corner{(layout_.width - mapWidth) / 2, layout_.mapTop + row * tile};
        easel.painter.paint(scene, {tile, 1}, {0, row * tile, mapWidth, tile}, easel.image.from(corner));
        for (int col = 0; onTop && col < level_.grid.cols(); ++col) {
            const std::string top = onTop({row, col});
            if (top.empty()) continue;
            if (!easel.tops.contains(top)) easel.tops[top] = rasterise(svgDocument(tile, tile, top));
            drawOver(easel.image, easel.tops[top], {corner.x + col * tile, corner.y});
        }
        co_yield Progress{};
    }
}

}  // namespace clew
