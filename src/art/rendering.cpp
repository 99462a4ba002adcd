#include "art/rendering.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "art/search_art.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "game/kinds/level_kind.hpp"
#include "game/view/playback.hpp"
#include "import/picture/embedded_level.hpp"
#include "notation/level_text.hpp"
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

int tileSideFor(const Grid& grid, const RenderOptions& options) {
    const int side = options.format == RenderFormat::Gif ? handyFilmSide : handySide;
    const int handy = std::clamp(side / std::max(grid.rows(), grid.cols()), 1, usualTileSide);
    return options.tileSide.value_or(options.format == RenderFormat::Svg ? usualTileSide : handy);
}

bool showsAsInLab(const RenderOptions& options) {
    return options.step || options.format == RenderFormat::Gif || options.algorithm != Algorithm::Backtracker;
}

std::string headingOf(const Header& header, const RenderOptions& options) {
    if (showsAsInLab(options)) {
        const std::string_view label = infoOf(options.algorithm).label;
        const std::string moment =
            options.step ? fmt::format("{}, step {}", label, grouped(*options.step)) : std::string(label);
        return header.title.empty() ? moment : fmt::format("{}: {}", header.title, moment);
    }
    const std::string caption = kindOf(header).captionOf(header);
    return header.title + (header.title.empty() || caption.empty() ? "" : ". ") + caption;
}

/// Returns whether there is a way out.
Task<bool> showingAnswer(const Board& board, RenderOptions::Answer answer, Overlay& overlay) {
    if (answer == RenderOptions::Answer::Search) co_return co_await showingSolution(board, overlay);
    const RouteFacts routes = co_await findingRouteFacts(board, board.header().strategy.order);
    co_await showingShortest(board, routes, overlay);
    co_return routes.shortest.has_value();
}

}  // namespace

std::optional<RenderFormat> renderFormatOf(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".png") return RenderFormat::Png;
    if (extension == ".svg") return RenderFormat::Svg;
    if (extension == ".gif") return RenderFormat::Gif;
    return std::nullopt;
}

Rendering::Rendering(Art art, Level level, const RenderOptions& options)
    : art_(std::move(art)),
      level_(std::move(level)),
      options_(options),
      layout_(level_.grid, tileSideFor(level_.grid, options), headingOf(level_.header, options)) {}

tl::expected<Rendering, std::string> Rendering::plan(const std::filesystem::path& assets, Level level,
                                                     const RenderOptions& options) {
    auto art = Art::load(assets, options.print ? "print" : "dark");
    if (!art) return tl::unexpected(art.error());
    Rendering rendering(std::move(*art), std::move(level), options);
    if (options.format == RenderFormat::Svg) return rendering;

    const auto& [tile, width, title, mapTop, height] = rendering.layout_;
    const long long limit = options.format == RenderFormat::Gif ? mostFilmPixels : mostPixels;
    if (static_cast<long long>(width) * height > limit || std::max(width, height) > longestPngSide) {
        return tl::unexpected(fmt::format(
            "the picture would be {} by {} pixels, and the limit is {} million in all and {} a side. {}",
            width, height, limit / 1'000'000, longestPngSide,
            options.tileSide > 1 ? "Choose a smaller --tile" : "Use a smaller level"));
    }
    if (title.empty()) return rendering;

    auto fonts = Fonts::open();
    if (!fonts) return tl::unexpected(fonts.error());
    for (const std::string& line : title) {
        rendering.titleLines_.push_back(
            (*fonts)->render(line, Face::Bold, RenderLayout::titleSize, rendering.art_[Ink::Text].argb()));
    }
    return rendering;
}

Task<tl::expected<Rendering::Drawn, std::string>> Rendering::drawing(Rendering rendering) {
    const Level& level = rendering.level_;
    const RenderOptions& options = rendering.options_;
    Drawn drawn;
    std::optional<Board> board;
    if (options.answer != RenderOptions::Answer::Nothing) {
        if (auto made = Board::make(level)) board = std::move(*made);
    }
    Scene scene{.grid = &level.grid, .hasSolidThread = level.header.hasSolidThread};
    OnTop onTop;
    std::unique_ptr<ShownSearch> search;
    std::optional<Overlay> overlay;
    if (board && showsAsInLab(options)) {
        search = co_await rendering.showingSearch(*board);
        drawn.steps = search->cursor().length();
        co_await search->seeking(options.step.value_or(drawn.steps));
        drawn.hasNoWayOut = !search->cursor().solution().solved;
        scene = search->scene();
        onTop = rendering.topsOf(*search);
    } else if (board) {
        drawn.hasNoWayOut = !co_await showingAnswer(*board, options.answer, overlay.emplace(level.grid));
        scene.overlay = &*overlay;
    }

    tl::expected<std::string, std::string> bytes;
    if (options.format == RenderFormat::Svg) {
        bytes = svgRendering(rendering.art_, scene, headingOf(level.header, options), rendering.layout_.tile,
                             onTop);
    } else {
        Target target = rendering.titledTarget();
        co_await rendering.painting(target, scene, onTop);
        bytes = encodePng(target.image).map([&](std::string png) {
            return withEmbeddedLevel(std::move(png), writeLevel(level));
        });
    }
    if (!bytes) co_return tl::unexpected(bytes.error());
    drawn.bytes = std::move(*bytes);
    co_return std::move(drawn);
}

Task<bool> Rendering::filming(Rendering rendering, std::function<void(const Image&, bool isLast)> onFrame) {
    const Board board = Board::make(rendering.level_).value();
    const std::unique_ptr<ShownSearch> search = co_await rendering.showingSearch(board);
    const OnTop onTop = rendering.topsOf(*search);
    Target target = rendering.titledTarget();
    const std::size_t steps = search->cursor().length();
    const std::size_t last = std::min(steps, mostFrames);
    for (std::size_t frame = 0; frame <= last; ++frame) {
        search->seek(frame == last ? steps : steps * frame / last);
        rendering.painting(target, search->scene(), onTop).finish();
        onFrame(target.image, frame == last);
        co_yield Progress{frame, last};
    }
    co_return search->cursor().solution().solved;
}

Task<std::unique_ptr<ShownSearch>> Rendering::showingSearch(const Board& board) const {
    return ShownSearch::making(board, {options_.algorithm, level_.header.strategy}, Line::Thread);
}

OnTop Rendering::topsOf(const ShownSearch& search) const {
    constexpr int smallestWithFigures = 6;
    if (layout_.tile < smallestWithFigures) return {};
    return [this, &search](Cell cell) { return drawSearchOn(art_, search, cell, layout_.tile); };
}

Rendering::Target Rendering::titledTarget() const {
    Target target{MapPainter(art_), Image(layout_.width, layout_.height, art_[Ink::Page].argb())};
    for (int top = RenderLayout::margin; const Image& line : titleLines_) {
        drawOver(target.image, line, {(layout_.width - line.width) / 2, top});
        top += RenderLayout::titleLineHeight;
    }
    return target;
}

Task<> Rendering::painting(Target& target, Scene scene, const OnTop& onTop) const {
    const int tile = layout_.tile;
    const int mapWidth = level_.grid.cols() * tile;
    for (int row = 0; row < level_.grid.rows(); ++row) {
        const PixelPoint corner{(layout_.width - mapWidth) / 2, layout_.mapTop + row * tile};
        target.painter.paint(scene, {tile, 1}, {0, row * tile, mapWidth, tile}, target.image.from(corner));
        for (int col = 0; onTop && col < level_.grid.cols(); ++col) {
            const std::string top = onTop({row, col});
            if (top.empty()) continue;
            if (!target.tops.contains(top)) target.tops[top] = rasterise(svgDocument(tile, tile, top));
            drawOver(target.image, target.tops[top], {corner.x + col * tile, corner.y});
        }
        co_yield Progress{};
    }
}

}  // namespace clew
