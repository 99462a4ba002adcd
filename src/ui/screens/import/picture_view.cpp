#include "ui/screens/import/picture_view.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// The camera moves over square patches of the picture, this many pixels wide while all of it shows.
constexpr int patchSide = 4;
constexpr float smallestCrop = 12;
constexpr float smallestRuledTile = 8;

/// -1 before the first edge.
int stripeAt(const std::vector<double>& edges, double place) {
    return static_cast<int>(std::ranges::upper_bound(edges, place) - edges.begin()) - 1;
}

/// What one row or column of the window's pixels shows.
struct Scanline {
    /// Two of the picture's, to be mixed, so that a thin line seldom vanishes.
    std::array<int, 2> pixels;
    int stripe;
    bool beginsStripe;
};

std::vector<Scanline> scanlinesOf(int first, int count, double step, int pixels,
                                  const std::vector<double>& edges) {
    const bool isRuled = edges.size() > 1 && (edges.back() - edges.front()) / step >
                                                 smallestRuledTile * static_cast<double>(edges.size());
    std::vector<Scanline> lines;
    for (int at = first; at < first + count; ++at) {
        const auto pixel = [&](double share) {
            return std::clamp(static_cast<int>((at + share) * step), 0, pixels - 1);
        };
        const int stripe = stripeAt(edges, (at + 0.5) * step);
        lines.push_back(
            {{pixel(0.25), pixel(0.75)}, stripe, isRuled && stripe != stripeAt(edges, (at - 0.5) * step)});
    }
    return lines;
}

}  // namespace

void PictureView::draw(Canvas& canvas, Rect rect, const Grid& grid) {
    const PixelRect viewport = canvas.toPixels(rect);
    const Bitmap& bitmap = picture_.bitmap;
    const double patches =
        std::min(1.0 * viewport.w / bitmap.width, 1.0 * viewport.h / bitmap.height) / patchSide;
    const Cell last{std::max(static_cast<int>(bitmap.height * patches) - 1, 0),
                    std::max(static_cast<int>(bitmap.width * patches) - 1, 0)};
    camera_.place(viewport, canvas.scale(), last.row + 1, last.col + 1);
    place_ = camera_.rectOf({}, last);
    const PixelRect whole = canvas.toPixels(place_);
    const PixelRect part = whole.overlap(viewport);
    if (!canvas.isPainting() || part.isEmpty()) return;
    const std::array view{
        whole.x, whole.y, whole.w, whole.h, part.w, part.h, static_cast<int>(canvas.generation())};
    if (std::exchange(view_, view) != view || !texture_)
        texture_ = canvas.window().makeTexture(painted(canvas, part, grid));
    canvas.window().copy(*texture_, {0, 0, part.w, part.h}, {part.x, part.y});
}

Image PictureView::painted(const Canvas& canvas, PixelRect part, const Grid& grid) const {
    const Bitmap& bitmap = picture_.bitmap;
    const PixelRect whole = canvas.toPixels(place_);
    const auto columns =
        scanlinesOf(part.x - whole.x, part.w, 1.0 * bitmap.width / whole.w, bitmap.width, picture_.colEdges);
    const auto colourAt = [&](int x, int y) {
        const auto [red, green, blue] = bitmap.colourAt(x, y);
        return static_cast<Argb>(red * 0x10000 + green * 0x100 + blue);
    };
    const Argb tint = canvas[Ink::Player].argb();
    const Argb page = canvas[Ink::Page].argb();
    const int dimming = picture_.rowEdges.empty() ? 0 : opaque * 2 / 3;
    Image image(part.w, part.h);
    auto next = image.pixels.begin();
    for (const Scanline& row : scanlinesOf(part.y - whole.y, part.h, 1.0 * bitmap.height / whole.h,
                                           bitmap.height, picture_.rowEdges)) {
        for (const Scanline& column : columns) {
            const Argb colour = blend(colourAt(column.pixels[0], row.pixels[0]),
                                      colourAt(column.pixels[1], row.pixels[1]), opaque / 2);
            const Cell cell{row.stripe, column.stripe};
            *next++ = !grid.contains(cell) ? blend(colour, page, dimming)
                      : grid.at(cell) == Tile::Wall
                          ? blend(colour, tint, opaque / 2)
                          : blend(colour, tint, row.beginsStripe || column.beginsStripe ? opaque / 4 : 0);
        }
    }
    return image;
}

Point PictureView::pixelAt(Point point) const {
    return {(point.x - place_.x) / place_.width * static_cast<float>(picture_.bitmap.width),
            (point.y - place_.y) / place_.height * static_cast<float>(picture_.bitmap.height)};
}

Cell PictureView::cellAt(Point point) const {
    const Point pixel = pixelAt(point);
    return {stripeAt(picture_.rowEdges, pixel.y), stripeAt(picture_.colEdges, pixel.x)};
}

Rect PictureView::rectOf(Cell cell) const {
    const auto across = [&](int col) {
        return static_cast<float>(picture_.colEdges[col] / picture_.bitmap.width) * place_.width;
    };
    const auto down = [&](int row) {
        return static_cast<float>(picture_.rowEdges[row] / picture_.bitmap.height) * place_.height;
    };
    return {place_.x + across(cell.col), place_.y + down(cell.row), across(cell.col + 1) - across(cell.col),
            down(cell.row + 1) - down(cell.row)};
}

std::optional<Crop> PictureView::cropBetween(Point one, Point other) const {
    const auto extent = [](float from, float to, int pixels) {
        const auto within = [&](float at) {
            return std::clamp(static_cast<int>(std::lround(at)), 0, pixels);
        };
        return Extent{within(std::min(from, to)), within(std::max(from, to))};
    };
    const Crop crop{extent(pixelAt(one).x, pixelAt(other).x, picture_.bitmap.width),
                    extent(pixelAt(one).y, pixelAt(other).y, picture_.bitmap.height)};
    const bool isMeant = std::min(std::abs(one.x - other.x), std::abs(one.y - other.y)) >= smallestCrop;
    return isMeant && std::min(crop.across.size(), crop.down.size()) > 2 ? std::optional(crop) : std::nullopt;
}

}  // namespace clew
