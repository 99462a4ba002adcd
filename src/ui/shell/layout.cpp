#include "ui/shell/layout.hpp"

#include <algorithm>

namespace clew {
namespace {

// Every screen is designed for the first size, and fits in the second.
constexpr Point designSize{1280, 720};
constexpr Point smallestSize{1000, 576};
constexpr float smallestReadableScale = 0.8F;

// A phone either way up, less its browser's bars.
constexpr Point uprightSize{360, 560};
constexpr Point sidewaysSize{640, 320};
constexpr float largestPhoneScale = 1.25F;
/// A map takes the swipes, so its screen cannot scroll, and is enlarged only as far as this still fits.
constexpr float leastHeightWithMap = 460;

}  // namespace

Layout layoutFor(const Window& window, const Screen& screen, float chosenScale, float sign, float message) {
    const auto width = static_cast<float>(window.size().x);
    const auto height = static_cast<float>(window.size().y);
    const auto fitting = [&](Point size, float strip = 0) {
        return std::min(width / size.x, height / (size.y + sign + strip));
    };
    const float wide = fitting(smallestSize) / window.density();
    const float upright = fitting(uprightSize) / window.density();
    const float sideways = fitting(sidewaysSize) / window.density();
    const float largest = largestPhoneScale * window.density();

    const bool prefersFingers =
        window.isTouched() && upright >= 0.9F && !(screen.needsWidth() && wide >= smallestReadableScale);
    if (prefersFingers || (wide < 0.75F && upright > std::max(1.2F * wide, sideways))) {
        float scale = std::min(largest, fitting(uprightSize, message)) * chosenScale;
        if (screen.role() != Screen::Role::Menu)
            scale = std::min(scale, height / (leastHeightWithMap + sign + message));
        return {width / scale < uprightSize.x - 1 ? enlargedMetrics(width / scale) : uprightMetrics, scale};
    }
    if (wide < smallestReadableScale && sideways > 1.2F * wide)
        return {sidewaysMetrics, std::min(largest * chosenScale, fitting(sidewaysSize, message))};
    const float natural = std::max(fitting(designSize), smallestReadableScale);
    return {wideMetrics, std::min(natural * chosenScale, fitting(smallestSize, message))};
}

}  // namespace clew
