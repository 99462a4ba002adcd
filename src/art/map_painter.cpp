#include "art/map_painter.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include "art/tile_art.hpp"
#include "art/tile_light.hpp"

namespace clew {
namespace {

/// Smaller tiles are plain colours.
constexpr int smallestDrawnSide = 5;
constexpr std::size_t mostPixelsKept = 12'000'000;

}  // namespace

void MapPainter::paint(const Scene& scene, Zoom zoom, PixelRect area, PixelRows target) {
    if (zoom.pixels >= smallestDrawnSide) return paintTiles(scene, zoom.pixels, area, target);
    paintColours(scene, zoom, area, target);
}

const Image& MapPainter::image(const Look& look, int side) {
    if (const auto found = tiles_[side].find(look); found != tiles_[side].end()) return found->second;
    if (pixelsKept_ > mostPixelsKept) *this = MapPainter(*art_);
    Image drawn(side, side);
    const Layers layers = drawTile(*art_, look, side);
    for (const auto& [box, elements, colour] : layers.all()) {
        if (elements.empty()) {
            for (int y = box.y; y < box.y + box.h; ++y)
                std::fill_n(drawn.from({box.x, y}).pixels, box.w, colour.argb());
        } else {
            drawOver(drawn, rasterised(box, elements), {box.x, box.y});
        }
    }
    pixelsKept_ += drawn.pixels.size();
    return tiles_[side][look] = std::move(drawn);
}

const Image& MapPainter::rasterised(PixelRect box, const std::string& elements) {
    const auto [entry, isNew] = layers_.try_emplace(svgDocument(
        box.w, box.h,
        fmt::format(R"svg(<g transform="translate({} {})">{}</g>)svg", -box.x, -box.y, elements)));
    if (isNew) {
        entry->second = rasterise(entry->first);
        pixelsKept_ += entry->second.pixels.size();
    }
    return entry->second;
}

void MapPainter::paintTiles(const Scene& scene, int side, PixelRect area, PixelRows target) {
    const std::uint32_t dark = (*art_)[Ink::Unseen].argb();
    for (int row = area.y / side; row * side < area.y + area.h; ++row) {
        for (int col = area.x / side; col * side < area.x + area.w; ++col) {
            const int left = std::max(col * side, area.x);
            const auto width = static_cast<std::size_t>(std::min((col + 1) * side, area.x + area.w) - left);
            const auto light = scene.dark ? std::optional<TileLight>({scene, {row, col}}) : std::nullopt;
            const bool unseen = light && light->isUnseen();
            const auto tile =
                unseen ? std::span<const std::uint32_t>() : image(lookAt(scene, {row, col}), side).pixels;

            for (int y = std::max(row * side, area.y); y < std::min((row + 1) * side, area.y + area.h); ++y) {
                const std::span line(
                    target.pixels + static_cast<std::ptrdiff_t>(y - area.y) * target.pitch + left - area.x,
                    width);
                if (unseen) {
                    std::ranges::fill(line, dark);
                    continue;
                }
                std::copy_n(&tile[(y - row * side) * side + left - col * side], width, line.begin());
                if (light)
                    light->shade(line, {left - col * side, y - row * side}, side, (*art_)[Ink::Shade].argb(),
                                 dark);
            }
        }
    }
}

void MapPainter::paintColours(const Scene& scene, Zoom zoom, PixelRect area, PixelRows target) const {
    const Grid& grid = *scene.grid;
    const Art& art = *art_;
    const std::uint32_t dark = art[Ink::Unseen].argb();
    // Looked up by "is it a wall", which no branch could predict.
    const std::array bare{art[Ink::Floor].argb(), art[Ink::Wall].argb()};
    const auto colourAt = [&](int row, int col) {
        const TileIndex index = grid.index({std::min(row, grid.rows() - 1), std::min(col, grid.cols() - 1)});
        const Tile tile = grid[index];
        const Decals decals = scene.marksAt(index);
        if (decals == 0 && scene.dark) return dark;
        const auto isWall = static_cast<unsigned>(tile == Tile::Wall);
        const bool isBare = (isWall | static_cast<unsigned>(tile == Tile::Floor)) > decals;
        const std::uint32_t colour = isBare ? bare[isWall] : art[inkOf(tile, decals)].argb();
        return scene.dark ? blend(art[Ink::Shade].argb(), colour, showingAt(scene, index)) : colour;
    };

    for (int y = 0; y < area.h; ++y) {
        std::uint32_t* line = target.pixels + static_cast<std::ptrdiff_t>(y) * target.pitch;
        const int row = (area.y + y) * zoom.tiles / zoom.pixels;
        if (zoom.tiles > 1) {
            // A block of four, because a maze's walls alternate with its floor.
            for (int x = 0, col = area.x * zoom.tiles; x < area.w; ++x, col += zoom.tiles) {
                line[x] =
                    blend(blend(colourAt(row, col), colourAt(row, col + 1), opaque / 2),
                          blend(colourAt(row + 1, col), colourAt(row + 1, col + 1), opaque / 2), opaque / 2);
            }
        } else if (y > 0 && (area.y + y) % zoom.pixels != 0) {
            std::copy_n(line - target.pitch, area.w, line);
        } else {
            for (int x = 0, col = area.x / zoom.pixels; x < area.w; ++col) {
                const std::uint32_t colour = colourAt(row, col);
                for (const int end = std::min((col + 1) * zoom.pixels - area.x, area.w); x < end; ++x)
                    line[x] = colour;
            }
        }
    }
}

}  // namespace clew
