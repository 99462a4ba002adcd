#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace clew {

/// How one side of a picture divides into tiles.
struct GridLines {
    /// In pixels from the side's beginning.
    struct Stripe {
        double from;
        double to;
    };

    std::vector<Stripe> stripes;
    /// Lines and cells take turns, and the lines are clearly the thinner.
    bool hasThinLines = false;

    /// Of two tiles.
    double period() const { return stripes.size() > 2 ? stripes[2].from : stripes.back().to; }
};

/// Finds the coarsest regular lines, up to `longestPitch`, on which the walls begin and end. `isWall(along,
/// line)` looks at a pixel of one of so many `lines`, each `length` long. A pixel a tile needs a picture that
/// `isCrisp`.
std::optional<GridLines> findGridLines(int length, int lines, double longestPitch, bool isCrisp,
                                       const std::function<bool(int, int)>& isWall);

}  // namespace clew
