#include "import/picture/inks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace clew {
namespace {

// Colours are counted and judged in bins of four bits a channel.
constexpr std::size_t binCount = 4096;
/// Of the way from floor to wall. It is below a half so that a thin line between two pixels shows.
constexpr double wallFrom = 0.42;

using Shade = std::array<double, 3>;

/// What is transparent lies on white.
std::size_t binOf(Bitmap::Pixel pixel) {
    const auto channel = [&](std::size_t index) {
        return static_cast<std::size_t>(255 - (255 - pixel[index]) * pixel[3] / 255) >> 4U;
    };
    return channel(0) << 8U | channel(1) << 4U | channel(2);
}

Shade shadeOf(std::size_t bin) {
    return {static_cast<double>(bin >> 8U), static_cast<double>(bin >> 4U & 15U),
            static_cast<double>(bin & 15U)};
}

Shade operator-(Shade one, Shade other) {
    return {one[0] - other[0], one[1] - other[1], one[2] - other[2]};
}

double dot(Shade one, Shade other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

double lightnessOf(Shade shade) {
    return dot(shade, {0.3, 0.59, 0.11});
}

/// The commonest colour, and the commonest of those far from it.
std::pair<Shade, Shade> mainShadesOf(std::span<const std::size_t> counts) {
    const Shade first = shadeOf(std::ranges::max_element(counts) - counts.begin());
    const auto distanceOf = [&](std::size_t bin) {
        return std::sqrt(dot(shadeOf(bin) - first, shadeOf(bin) - first));
    };
    // Each pixel weighs as its distance squared, so that blurred edges and a few specks both lose.
    std::vector<double> weights(binCount);
    for (std::size_t bin = 0; bin < binCount; ++bin)
        weights[bin] =
            distanceOf(bin) < 3 ? 0 : static_cast<double>(counts[bin]) * distanceOf(bin) * distanceOf(bin);
    const auto heaviest = std::ranges::max_element(weights);
    return {first, *heaviest > 0 ? shadeOf(heaviest - weights.begin()) : first};
}

std::uint8_t hueOf(Shade shade) {
    const auto [least, most] = std::ranges::minmax(shade);
    if (most - least < 3) return Inks::grey;
    const double turns =
        std::atan2(std::sqrt(3) * (shade[1] - shade[2]), 2 * shade[0] - shade[1] - shade[2]) /
        (2 * std::numbers::pi);
    return static_cast<std::uint8_t>(Inks::firstHue + std::lround(6 * (turns + 1)) % 6);
}

}  // namespace

Inks::Inks(const Bitmap& bitmap, Walls walls)
    : width(bitmap.width), height(bitmap.height), pixels(static_cast<std::size_t>(width) * height) {
    const std::span all(bitmap.pixels.get(), pixels.size());
    std::vector<std::size_t> counts(binCount);
    for (const Bitmap::Pixel pixel : all) ++counts[binOf(pixel)];
    auto [floorShade, wallShade] = mainShadesOf(counts);
    if (floorShade == wallShade) return;
    if ((lightnessOf(floorShade) < lightnessOf(wallShade)) == (walls == Walls::Dark))
        std::swap(floorShade, wallShade);

    const Shade axis = wallShade - floorShade;
    // Between black and white any tint is a colour. A coloured wall's own edges bleed into other tints.
    const double tintSquared = dot(axis, axis) - std::pow(dot(axis, {1, 1, 1}), 2) / 3;
    const double leastAside = std::min(5.5 + 2 * tintSquared, std::max(0.1 * dot(axis, axis), 25.0));
    std::vector<std::uint8_t> inks(binCount);
    std::size_t between = 0;
    for (std::size_t bin = 0; bin < binCount; ++bin) {
        const Shade offset = shadeOf(bin) - floorShade;
        const double along = dot(offset, axis) / dot(axis, axis);
        const double asideSquared = dot(offset, offset) - along * along * dot(axis, axis);
        const bool isOther = asideSquared > leastAside;
        inks[bin] = isOther ? hueOf(shadeOf(bin)) : along > wallFrom ? wall : floor;
        if (!isOther && along > 0.2 && along < 0.8) between += counts[bin];
    }
    isCrisp = 100 * between <= pixels.size();
    std::ranges::transform(all, pixels.begin(), [&](Bitmap::Pixel pixel) { return inks[binOf(pixel)]; });
}

}  // namespace clew
