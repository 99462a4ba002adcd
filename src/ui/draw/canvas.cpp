#include "ui/draw/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

namespace clew {
namespace {

/// Counters and window sizes make ever new images, so the cache starts again when it is this full.
constexpr std::size_t mostImages = 600;

}  // namespace

Canvas::Canvas(SDL_Renderer* renderer, Fonts fonts, Art art)
    : renderer_(renderer), fonts_(std::move(fonts)), art_(std::move(art)), mapPainter_(art_) {}

void Canvas::begin(SDL_Point pixels, float scale, Pass pass) {
    scale_ = scale;
    pass_ = pass;
    bounds_ = {0, 0, static_cast<float>(pixels.x) / scale, static_cast<float>(pixels.y) / scale};
    if (images_.size() > mostImages) images_.clear();
    if (widths_.size() > 8 * mostImages) widths_.clear();
    if (!isPainting()) return;
    const Colour page = art_[Ink::Page];
    SDL_SetRenderDrawColor(renderer_, page.red, page.green, page.blue, page.alpha);
    SDL_RenderClear(renderer_);
}

int Canvas::pixelsOf(float units) const {
    return static_cast<int>(std::lround(units * scale_));
}

SDL_Rect Canvas::toPixels(Rect rect) const {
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
    ++generation_;
}

void Canvas::fill(Rect rect, Colour colour) {
    if (isPainting()) fillPixels(toPixels(rect), colour);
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
    const Image& image = cached(fmt::format("sprite {} {} {} {}", name, side, colour.argb(), angle), [&] {
        return rasterise(
            svgDocument(side, side,
                        fmt::format(R"svg(<g transform="scale({0}) rotate({1} {2} {2})">{3}</g>)svg",
                                    side / Art::spriteSide, angle, Art::spriteSide / 2,
                                    art_.sprite(name, colour, art_[Ink::Floor]))));
    });
    const float half = static_cast<float>(side) / scale_ / 2;
    copy(image, pixelsOf(centre.x - half), pixelsOf(centre.y - half));
}

void Canvas::glow(Point centre, float radius, Colour colour) {
    const int reach = pixelsOf(radius);
    if (!isPainting() || reach < 1) return;
    const Image& image = cached(fmt::format("glow {} {}", reach, colour.argb()), [&] {
        Surface surface = makeSurface(2 * reach, 2 * reach);
        if (!surface) return surface;
        auto* pixel = static_cast<std::uint32_t*>(surface->pixels);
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
    const SDL_Rect place = toPixels(rect);
    if (!isPainting() || place.w < 1) return;
    const Image& image = cached(fmt::format("tile {} {}", look.key(), place.w), [&] {
        Surface surface = makeSurface(place.w, place.w);
        if (surface)
            std::ranges::copy(mapPainter_.image(look, place.w), static_cast<std::uint32_t*>(surface->pixels));
        return surface;
    });
    copy(image, place.x, place.y);
}

Canvas::Clip::Clip(Canvas& canvas, Rect rect) : renderer_(canvas.renderer()) {
    const SDL_Rect pixels = canvas.toPixels(rect);
    if (canvas.isPainting()) SDL_RenderSetClipRect(renderer_, &pixels);
}

const Canvas::Image& Canvas::cached(const std::string& key, const std::function<Surface()>& make) {
    const auto [entry, isNew] = images_.try_emplace(key);
    if (const Surface surface = isNew ? make() : nullptr) {
        entry->second = {Texture(SDL_CreateTextureFromSurface(renderer_, surface.get())), surface->w,
                         surface->h};
    }
    return entry->second;
}

void Canvas::copy(const Image& image, int x, int y) {
    const SDL_Rect place{x, y, image.width, image.height};
    if (image.texture) SDL_RenderCopy(renderer_, image.texture.get(), nullptr, &place);
}

void Canvas::fillPixels(SDL_Rect rect, Colour colour) {
    if (rect.w <= 0 || rect.h <= 0) return;
    SDL_SetRenderDrawBlendMode(renderer_, colour.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::roundedPixels(SDL_Rect rect, int radius, int width, Colour colour) {
    const auto [x, y, w, h] = rect;
    const int r = std::min({std::max(radius, width), w / 2, h / 2});
    const int band = width == 0 ? r : std::min(width, r);
    fillPixels({x + r, y, w - 2 * r, band}, colour);
    fillPixels({x + r, y + h - band, w - 2 * r, band}, colour);
    fillPixels({x, y + r, width == 0 ? w : band, h - 2 * r}, colour);
    if (width > 0) fillPixels({x + w - band, y + r, band, h - 2 * r}, colour);
    if (r < 1) return;

    const Image& ring = cached(fmt::format("ring {} {} {}", r, band, colour.argb()), [&] {
        const std::string paint = band == r
                                      ? fmt::format(R"(r="{}" fill="{}")", r, colour.hex())
                                      : fmt::format(R"(r="{}" fill="none" stroke="{}" stroke-width="{}")",
                                                    r - band / 2.0, colour.hex(), band);
        return rasterise(svgDocument(
            2 * r, 2 * r,
            fmt::format(R"(<circle cx="{0}" cy="{0}" {1} opacity="{2}"/>)", r, paint, colour.alpha / 255.0)));
    });
    for (const auto [right, down] : std::array<SDL_Point, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}) {
        const SDL_Rect quarter{right * r, down * r, r, r};
        const SDL_Rect corner{x + right * (w - r), y + down * (h - r), r, r};
        SDL_RenderCopy(renderer_, ring.texture.get(), &quarter, &corner);
    }
}

}  // namespace clew
