#pragma once

#include <algorithm>
#include <cmath>

namespace clew {

/// So many pixels for so many tiles, where one of the two is 1. Whole numbers keep every tile alike.
struct Zoom {
    int pixels = 1;
    int tiles = 1;

    /// The largest zoom whose tiles are at most this many pixels.
    static Zoom atMost(double side) {
        if (side >= 1) return {static_cast<int>(side), 1};
        return {1, static_cast<int>(std::ceil(1 / std::max(side, 1e-4)))};
    }

    double side() const { return static_cast<double>(pixels) / tiles; }
    /// The pixels that a row of this many tiles takes.
    int span(int count) const { return (count * pixels + tiles - 1) / tiles; }

    friend bool operator==(const Zoom&, const Zoom&) = default;
};

}  // namespace clew
