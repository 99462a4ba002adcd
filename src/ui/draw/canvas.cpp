#include "ui/draw/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

namespace clew {
namespace {

/// Counters and window sizes make ever new images, so the cache starts again when it is this full.
constexpr std::size_t mostImages = 600;
constexpr std::size_t mostCachedPixels = 16'000'000;

}  // namespace

Canvas::Canvas(Window& window, Fonts& fonts, Art art)
    : window_(&window), fonts_(&fonts), art_(std::move(art)), mapPainter_(art_) {}

void Canvas::begin(float scale, const Metrics& metrics, Pass pass) {
    metrics_ = metrics;
    const PixelPoint pixels = window_->size();
    scale_ = scale;
    pass_ = pass;
    bounds_ = view_ = {0, 0, static_cast<float>(pixels.x) / scale, static_cast<float>(pixels.y) / scale};
    if (images_.size() > mostImages || pixelsKept_ > mostCachedPixels) {
        images_.clear();
        pixelsKept_ = 0;
    }
    if (widths_.size() > 8 * mostImages) widths_.clear();
    if (isPainting()) window_->fill({0, 0, pixels.x, pixels.y}, art_[Ink::Page].argb());
}

Rect Canvas::reserveTop(float height) {
    bounds_.takeTop(height);
    return view_.takeTop(height);
}

void Canvas::beginPage(float scrolled) {
    words_.clear();
    bounds_ = view_;
    scrolled_ = scrolled;
}

void Canvas::needHeight(float height) {
    if (height <= bounds_.height + 0.5F) return;
    bounds_.height = height;
    bounds_.y = view_.y - std::clamp(scrolled_, 0.0F, height - view_.height);
}

void Canvas::endPage() {
    const Rect page = std::exchange(bounds_, view_);
    const float share = view_.height / page.height;
    if (page.height <= view_.height) return;
    fill({0, 0, view_.width, view_.y}, art_[Ink::Page]);
    rounded({view_.right() - 5, view_.y + (view_.y - page.y) * share, 4, view_.height * share}, 2,
            art_[Ink::Muted]);
}

int Canvas::pixelsOf(float units) const {
    return static_cast<int>(std::lround(units * scale_));
}

PixelRect Canvas::toPixels(Rect rect) const {
    const int x = pixelsOf(rect.x);
    const int y = pixelsOf(rect.y);
    return {x, y, std::max(pixelsOf(rect.right()) - x, 0), std::max(pixelsOf(rect.bottom()) - y, 0)};
}

void Canvas::setArt(Art art) {
    art_ = std::move(art);
    mapPainter_ = MapPainter(art_);
    dropTextures();
}

void Canvas::dropTextures() {
    images_.clear();
    pixelsKept_ = 0;
    ++generation_;
}

void Canvas::fill(Rect rect, Colour colour) {
    if (isPainting()) window_->fill(toPixels(rect), colour.argb());
}

void Canvas::rounded(Rect rect, float radius, Colour colour) {
    if (isPainting()) roundedPixels(toPixels(rect), pixelsOf(radius), 0, colour);
}

void Canvas::outline(Rect rect, float radius, float width, Colour colour) {
    if (isPainting()) roundedPixels(toPixels(rect), pixelsOf(radius), std::max(pixelsOf(width), 1), colour);
}

void Canvas::sprite(std::string_view name, Point centre, float size, Colour colour, int angle) {
    const int side = pixelsOf(size);
    if (!isPainting() || side < 1) return;
    const Cached& image = cached(fmt::format("sprite {} {} {} {}", name, side, colour.argb(), angle), [&] {
        return rasterise(svgDocument(
            side, side,
            placed(art_.sprite(name, colour), {side / 2.0, side / 2.0, side / Art::spriteSide, angle})));
    });
    const float half = static_cast<float>(side) / scale_ / 2;
    copy(image, pixelsOf(centre.x - half), pixelsOf(centre.y - half));
}

void Canvas::figure(const std::string& elements, Point centre, float size) {
    const int inner = pixelsOf(size);
    if (!isPainting() || inner < 1) return;
    const int side = inner + inner / 8 * 2;
    const float half = static_cast<float>(side) / scale_ / 2;
    copy(rasterised(side, placed(elements, {side / 2.0, side / 2.0, inner / Art::spriteSide})),
         pixelsOf(centre.x - half), pixelsOf(centre.y - half));
}

void Canvas::pattern(std::string_view name, Rect band, Colour colour) {
    const PixelRect place = toPixels(band);
    const int side = place.h;
    if (!isPainting() || place.isEmpty()) return;
    const Cached& image =
        rasterised(side, placed(art_.sprite(name, colour), {side / 2.0, side / 2.0, side / Art::spriteSide}));
    for (int along = place.w % side / 2; along + side <= place.w; along += side)
        copy(image, place.x + along, place.y);
}

void Canvas::thread(ThreadPiece piece, PixelRect tile, PixelRect shown) {
    const PixelRect part = tile.overlap(shown);
    if (!isPainting() || part.isEmpty()) return;
    window_->copy(*rasterised(tile.w, drawThread(art_, piece, tile.w)).texture,
                  {part.x - tile.x, part.y - tile.y, part.w, part.h}, {part.x, part.y});
}

void Canvas::glow(Point centre, float radius, Colour colour) {
    const int reach = pixelsOf(radius);
    if (!isPainting() || reach < 1) return;
    const Cached& image = cached(fmt::format("glow {} {}", reach, colour.argb()), [&] {
        Image surface(2 * reach, 2 * reach);
        auto pixel = surface.pixels.begin();
        for (int y = -reach; y < reach; ++y) {
            for (int x = -reach; x < reach; ++x) {
                const double inside = std::max(1 - std::sqrt(x * x + y * y) / reach, 0.0);
                *pixel++ = colour.faded(inside * inside * (3 - 2 * inside)).argb();
            }
        }
        return surface;
    });
    copy(image, pixelsOf(centre.x) - reach, pixelsOf(centre.y) - reach);
}

void Canvas::tile(const Look& look, Rect rect) {
    const PixelRect place = toPixels(rect);
    if (!isPainting() || place.w < 1) return;
    const Cached& image = cached(fmt::format("tile {} {}", look.bytes(), place.w),
                                 [&] { return mapPainter_.image(look, place.w); });
    copy(image, place.x, place.y);
}

Canvas::Clip::Clip(Canvas& canvas, Rect rect) : window_(canvas.window_) {
    if (canvas.isPainting()) window_->clip(canvas.toPixels(rect));
}

const Canvas::Cached& Canvas::cached(const std::string& key, const std::function<Image()>& make) {
    const auto [entry, isNew] = images_.try_emplace(key);
    if (isNew) {
        const Image image = make();
        entry->second = {window_->makeTexture(image), image.width, image.height};
        pixelsKept_ += image.pixels.size();
    }
    return entry->second;
}

const Canvas::Cached& Canvas::rasterised(int side, std::string_view elements) {
    const std::string svg = svgDocument(side, side, elements);
    return cached(svg, [&] { return rasterise(svg); });
}

void Canvas::copy(const Cached& image, int x, int y) {
    if (image.width > 0) window_->copy(*image.texture, {0, 0, image.width, image.height}, {x, y});
}

void Canvas::roundedPixels(PixelRect rect, int radius, int width, Colour colour) {
    const auto [x, y, w, h] = rect;
    const int r = std::min({std::max(radius, width), w / 2, h / 2});
    const int band = width == 0 ? r : std::min(width, r);
    window_->fill({x + r, y, w - 2 * r, band}, colour.argb());
    window_->fill({x + r, y + h - band, w - 2 * r, band}, colour.argb());
    window_->fill({x, y + r, width == 0 ? w : band, h - 2 * r}, colour.argb());
    if (width > 0) window_->fill({x + w - band, y + r, band, h - 2 * r}, colour.argb());
    if (r < 1) return;

    const Cached& ring = cached(fmt::format("ring {} {} {}", r, band, colour.argb()), [&] {
        const std::string paint = band == r
                                      ? fmt::format(R"(r="{}" fill="{}")", r, colour.hex())
                                      : fmt::format(R"(r="{}" fill="none" stroke="{}" stroke-width="{}")",
                                                    r - band / 2.0, colour.hex(), band);
        return rasterise(svgDocument(
            2 * r, 2 * r,
            fmt::format(R"(<circle cx="{0}" cy="{0}" {1} opacity="{2}"/>)", r, paint, colour.alpha / 255.0)));
    });
    for (const auto [right, down] : std::array<PixelPoint, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}) {
        window_->copy(*ring.texture, {right * r, down * r, r, r}, {x + right * (w - r), y + down * (h - r)});
    }
}

}  // namespace clew
