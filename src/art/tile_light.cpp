#include "art/tile_light.hpp"

#include <algorithm>
#include <cstdlib>

namespace clew {
namespace {

/// For each brightness.
constexpr std::array<int, brightness::full + 1> showing{0, 124, 150, 176, 200, 220, 240, opaque};
/// The width of the rim, out of `opaque` for half a tile.
constexpr int rimWidth = 130;

/// The quadratic B-spline through three tiles, at up to `opaque` either way from the middle one's centre.
int smoothed(const std::array<int, 3>& tiles, int offCentre) {
    const int before = (opaque - offCentre) * (opaque - offCentre);
    const int after = (opaque + offCentre) * (opaque + offCentre);
    return tiles[1] +
           ((tiles[0] - tiles[1]) * before + (tiles[2] - tiles[1]) * after) / (8 * opaque * opaque);
}

/// From 0 inside the rim to `opaque` at the tile's edge, easing in and out.
int intoRim(int offCentre) {
    const int depth = std::max(std::abs(offCentre) - (opaque - rimWidth), 0) * opaque / rimWidth;
    return depth * depth * (3 * opaque - 2 * depth) / (opaque * opaque);
}

}  // namespace

int showingAt(const Scene& scene, TileIndex tile) {
    const Decals decals = scene.marksAt(tile);
    const int light = decals >> decal::lightShift;
    // The thread and a hint's marks must stay easy to read away from the light.
    const bool showsSearch =
        (decals & (decal::links(Line::Thread) | decal::links(Line::Route) | decal::deadEnd)) != 0;
    return showing[showsSearch && light != brightness::unseen ? std::max(light, 5) : light];
}

TileLight::TileLight(const Scene& scene, Cell cell) {
    const Grid& grid = *scene.grid;
    const auto at = [&](int down, int across) {
        return showingAt(scene, grid.index({std::clamp(cell.row + down, 0, grid.rows() - 1),
                                            std::clamp(cell.col + across, 0, grid.cols() - 1)}));
    };
    if (at(0, 0) == 0) return;
    for (int down = -1; down <= 1; ++down) {
        for (int across = -1; across <= 1; ++across) {
            showing_[down + 1][across + 1] = std::max(at(down, across), showing[brightness::remembered]);
            isSeen_[down + 1][across + 1] = std::min({at(down, 0), at(0, across), at(down, across)}) > 0;
        }
    }
}

void TileLight::shade(std::span<Argb> pixels, PixelPoint at, int side, Argb shade, Argb unseen) const {
    // The loops below have no division and no branch, so that they compile to vector code.
    const auto offCentre = [side, scale = opaque / static_cast<float>(side)](int pixel) {
        return static_cast<int>(static_cast<float>(2 * pixel + 1 - side) * scale);
    };
    const int down = offCentre(at.y);
    std::array<int, 3> strength{};
    std::array<int, 3> seen{};
    for (std::size_t col = 0; col < strength.size(); ++col) {
        strength[col] = smoothed({showing_[0][col], showing_[1][col], showing_[2][col]}, down);
        seen[col] = !isSeen_[1][col] ? 0 : isSeen_[down < 0 ? 0 : 2][col] ? opaque : opaque - intoRim(down);
    }
    const bool isClear = std::ranges::min(seen) == opaque;
    if (isClear && strength[0] == strength[1] && strength[1] == strength[2]) {
        for (Argb& pixel : pixels) pixel = blend(shade, pixel, strength[1]);
        return;
    }
    int x = at.x;
    for (Argb& pixel : pixels) pixel = blend(shade, pixel, smoothed(strength, offCentre(x++)));
    if (isClear) return;
    const auto [left, middle, right] = seen;
    x = at.x;
    for (Argb& pixel : pixels) {
        const int across = offCentre(x++);
        pixel =
            blend(unseen, pixel, middle + ((across < 0 ? left : right) - middle) * intoRim(across) / opaque);
    }
}

}  // namespace clew
