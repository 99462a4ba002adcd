#include "import/picture/palette.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace clew {
namespace {

using BinCounts = std::vector<double>;

/// Each pixel weighs as its distance squared, so that blurred edges and a few specks both lose.
std::optional<Shade> strongestIn(const BinCounts& counts,
                                 const std::function<double(Shade)>& distanceSquared) {
    std::optional<Shade> strongest;
    double most = 0;
    for (std::size_t bin = 0; bin < Shade::bins; ++bin) {
        const double distance = counts[bin] > 0 ? distanceSquared(Shade::ofBin(bin)) : 0;
        if (distance < 9 || counts[bin] * distance <= most) continue;
        strongest = Shade::ofBin(bin);
        most = counts[bin] * distance;
    }
    return strongest;
}

Palette paletteOf(Shade one, Shade other, BinCounts counts) {
    Palette palette = one.lightness() < other.lightness() ? Palette{one, other} : Palette{other, one};
    const double all = std::reduce(counts.begin(), counts.end());
    double between = 0;
    for (std::size_t bin = 0; bin < Shade::bins; ++bin) {
        const Shade shade = Shade::ofBin(bin);
        if (palette.aside(shade) < 6 && palette.along(shade) > 0.2 && palette.along(shade) < 0.8)
            between += counts[bin];
    }
    palette.isCrisp = between <= all / 100;
    palette.hasFewColours = std::ranges::count_if(counts, [](double count) { return count > 0; }) <= 3;
    for (std::size_t bin = 0; bin < Shade::bins && palette.hasFewColours; ++bin) {
        const Shade shade = Shade::ofBin(bin);
        const bool isOther = std::min((shade - one).squared(), (shade - other).squared()) >= 9;
        if (counts[bin] > 0 && isOther) palette.third = shade;
    }
    return palette;
}

}  // namespace

std::vector<Palette> palettesOf(const Bitmap& bitmap, Crop area) {
    BinCounts counts(Shade::bins);
    for (int y = area.down.from; y < area.down.to; ++y) {
        for (int x = area.across.from; x < area.across.to; ++x) ++counts[Shade::binOf(bitmap.colourAt(x, y))];
    }
    const Shade first = Shade::ofBin(std::ranges::max_element(counts) - counts.begin());
    const auto second = strongestIn(counts, [&](Shade shade) { return (shade - first).squared(); });
    if (!second) return {};
    std::vector palettes{paletteOf(first, *second, counts)};
    // A broad route can outweigh the walls, or the floor.
    if (const auto third = palettes[0].third ? palettes[0].third : strongestIn(counts, [&](Shade shade) {
            return palettes[0].aside(shade);
        })) {
        palettes.push_back(paletteOf(first, *third, counts));
        palettes.push_back(paletteOf(*second, *third, counts));
    }
    return palettes;
}

}  // namespace clew
