#include "ui/draw/map_painter.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

#include "art/tile_art.hpp"

namespace clew {
namespace {

/// Smaller tiles are plain colours.
constexpr int smallestDrawnSide = 5;
constexpr std::size_t mostPixelsKept = 4'000'000;

constexpr int opaque = 256;
/// How much of a tile shows through the dark, out of `opaque`, for each brightness.
constexpr std::array<int, brightness::full + 1> showing{0, 124, 150, 176, 200, 220, 240, opaque};

std::uint32_t blend(std::uint32_t from, std::uint32_t to, int share) {
    const auto channels = [&](std::uint32_t mask) {
        return ((from & mask) * (opaque - share) + (to & mask) * share) / opaque & mask;
    };
    return 0xff000000U | channels(0xff00ffU) | channels(0xff00U);
}

int showingAt(const Scene& scene, TileIndex tile) {
    const Marks marks = scene.marksAt(tile);
    const int light = marks >> mark::lightShift;
    // The thread and a hint's marks must stay easy to read away from the light.
    const bool isMarked =
        (marks & (mark::links(Line::Thread) | mark::links(Line::Route) | mark::deadEnd)) != 0;
    return showing[isMarked && light != brightness::unseen ? std::max(light, 4) : light];
}

/// The light at a tile's centre, the middles of its sides and its corners. Each of the outer points takes
/// the least of the tiles that meet there, so the light fades to nothing before an unseen tile.
class TileLight {
public:
    TileLight(const Scene& scene, Cell cell) {
        const Grid& grid = *scene.grid;
        const auto at = [&](int down, int across) {
            return showingAt(scene, grid.index({std::clamp(cell.row + down, 0, grid.rows() - 1),
                                                std::clamp(cell.col + across, 0, grid.cols() - 1)}));
        };
        const int own = at(0, 0);
        if (own == 0) return;
        for (int down = -1; down <= 1; ++down) {
            for (int across = -1; across <= 1; ++across) {
                points_[down + 1][across + 1] = std::min({own, at(down, 0), at(0, across), at(down, across)});
            }
        }
    }

    bool isUnseen() const { return points_[1][1] == 0; }

    /// Darkens part of a row of the tile's pixels. `left` and `y` count from the tile's corner.
    void shade(std::span<std::uint32_t> pixels, int left, int y, int side, std::uint32_t dark) const {
        const auto offCentre = [side](int pixel) { return (2 * pixel + 1 - side) * opaque / side; };
        const auto towards = [](int centre, int edge, int distance) {
            // Cubed, so that most of the tile keeps its own light and stays easy to read.
            return centre + (edge - centre) * (distance * distance / opaque * distance / opaque) / opaque;
        };
        std::array<int, 3> row{};
        const auto& edge = points_[offCentre(y) < 0 ? 0 : 2];
        for (std::size_t i = 0; i < row.size(); ++i)
            row[i] = towards(points_[1][i], edge[i], std::abs(offCentre(y)));

        if (row[0] == row[1] && row[1] == row[2]) {
            if (row[1] == opaque) return;
            for (std::uint32_t& pixel : pixels) pixel = blend(dark, pixel, row[1]);
            return;
        }
        for (std::uint32_t& pixel : pixels) {
            const int distance = offCentre(left++);
            pixel = blend(dark, pixel, towards(row[1], row[distance < 0 ? 0 : 2], std::abs(distance)));
        }
    }

private:
    std::array<std::array<int, 3>, 3> points_{};
};

}  // namespace

void MapPainter::paint(const Scene& scene, Zoom zoom, PixelRect area, PixelRows target) {
    if (zoom.pixels >= smallestDrawnSide) return paintTiles(scene, zoom.pixels, area, target);
    paintColours(scene, zoom, area, target);
}

const Image& MapPainter::image(const Look& look, int side) {
    const std::uint64_t key = look.key() | static_cast<std::uint64_t>(side) << 48U;
    if (const auto found = images_.find(key); found != images_.end()) return found->second;
    if (pixelsKept_ > mostPixelsKept) {
        images_.clear();
        pixelsKept_ = 0;
    }
    Image drawn = rasterise(svgDocument(side, side, drawTile(*art_, look, side)));
    if (drawn.width != side) drawn = Image(side, side);
    pixelsKept_ += drawn.pixels.size();
    return images_[key] = std::move(drawn);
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
                if (light) light->shade(line, left - col * side, y - row * side, side, dark);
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
        const Marks marks = scene.marksAt(index);
        if (marks == 0 && scene.dark) return dark;
        const auto isWall = static_cast<unsigned>(tile == Tile::Wall);
        const bool isBare = (isWall | static_cast<unsigned>(tile == Tile::Floor)) > marks;
        const std::uint32_t colour = isBare ? bare[isWall] : art[inkOf(tile, marks)].argb();
        return scene.dark ? blend(dark, colour, showingAt(scene, index)) : colour;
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
