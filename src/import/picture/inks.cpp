#include "import/picture/inks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clew {
namespace {

/// Of the way from floor to wall. It is below a half so that a thin line between two pixels shows.
constexpr double wallFrom = 0.42;
constexpr double faintFrom = 0.2;

std::uint8_t hueOf(Shade shade) {
    const auto [red, green, blue] = shade;
    if (std::max({red, green, blue}) - std::min({red, green, blue}) < 3) return Inks::grey;
    const double turns =
        std::atan2(std::sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * std::numbers::pi);
    return static_cast<std::uint8_t>(Inks::firstHue + std::lround(6 * (turns + 1)) % 6);
}

}  // namespace

Inks::Inks(const Bitmap& bitmap, const Palette& palette)
    : bitmap_(&bitmap), palette_(palette), ofBin_(Shade::bins) {
    const Shade axis = palette.wall - palette.floor;
    // Between black and white any tint is a colour. A coloured wall's own edges bleed into other tints.
    const double tintSquared = axis.squared() - std::pow(axis.dot({1, 1, 1}), 2) / 3;
    const double leastAside = std::min(5.5 + 2 * tintSquared, std::max(0.1 * axis.squared(), 25.0));
    for (std::size_t bin = 0; bin < Shade::bins; ++bin) {
        const Shade shade = Shade::ofBin(bin);
        const double along = palette.along(shade);
        const bool isThird = palette.third && palette.along(*palette.third) > wallFrom &&
                             (shade - *palette.third).squared() < std::min((shade - palette.wall).squared(),
                                                                           (shade - palette.floor).squared());
        ofBin_[bin] = isThird                             ? hueOf(*palette.third)
                      : palette.aside(shade) > leastAside ? hueOf(shade)
                      : along > wallFrom                  ? wall
                      : along > faintFrom                 ? faint
                                                          : floor;
    }
}

}  // namespace clew
