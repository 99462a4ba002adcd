#include "art/thread_art.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <vector>

#include <fmt/format.h>

#include "maze/geometry.hpp"

namespace clew {
namespace {

using Vector = std::complex<double>;

/// A curve from one place to another, pulled towards a third.
struct Strand {
    Vector from;
    Vector pull;
    Vector to;
    int twists;

    Vector at(double share) const {
        return from + 2 * share * (pull - from) + share * share * (from - 2.0 * pull + to);
    }
    Vector heading(double share) const {
        const Vector slope = (1 - share) * (pull - from) + share * (to - pull);
        return slope / std::abs(slope);
    }
};

std::vector<Strand> strandsOf(unsigned sides, int side, int twistsInATile) {
    const Vector centre(side / 2.0, side / 2.0);
    std::vector<Vector> ends;
    for (const Direction way : allDirections) {
        const Cell step = neighbour({}, way);
        if ((sides & bitOf(way)) != 0) ends.push_back(centre + Vector(step.col, step.row) * (side / 2.0));
    }
    if (ends.size() == 2) return {{ends[0], centre, ends[1], twistsInATile}};
    std::vector<Strand> strands(ends.size());
    std::ranges::transform(ends, strands.begin(), [&](Vector end) {
        return Strand{end, (end + centre) / 2.0, centre, twistsInATile / 2};
    });
    return strands;
}

std::string spelled(Vector place) {
    return fmt::format("{:.2f} {:.2f}", place.real(), place.imag());
}

/// Outlines for paths: along the middle, and across each twist.
struct Lay {
    std::string core;
    std::string twists;
};

/// `slant` is half a twist, along and across.
Lay layOf(unsigned sides, int side, int twistsInATile, Vector slant) {
    Lay lay;
    for (const Strand& strand : strandsOf(sides, side, twistsInATile)) {
        lay.core += fmt::format("M{}Q{} {}", spelled(strand.from), spelled(strand.pull), spelled(strand.to));
        for (int twist = 0; twist < strand.twists; ++twist) {
            const double share = (twist + 0.5) / strand.twists;
            const Vector half = strand.heading(share) * slant;
            lay.twists +=
                fmt::format("M{}L{}", spelled(strand.at(share) - half), spelled(strand.at(share) + half));
        }
    }
    return lay;
}

std::string stroked(std::string_view outline, Colour colour, double width, std::string_view cap) {
    return fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{:.2f}" stroke-linecap="{}"/>)",
                       outline, colour.hex(), width, cap);
}

}  // namespace

int threadWidth(int side, bool isSolid) {
    const int width = std::max(isSolid ? side * 2 / 5 : side / (side < smallestTwisted ? 9 : 7), 1);
    return width + (side - width) % 2;
}

std::string drawYarn(unsigned sides, int side, Colour yarn, Colour ground) {
    const double width = threadWidth(side);
    const auto [core, twists] = layOf(sides, side, 6, Vector(0.3, 0.24) * width);
    return stroked(core, mix(yarn, ground, 0.42), width * 0.82, "butt") +
           stroked(twists, yarn, width * 0.58, "round");
}

std::string drawRope(unsigned sides, int side, Colour yarn, Colour shadow) {
    const double width = threadWidth(side, true);
    const auto [core, twists] = layOf(sides, side, 4, Vector(0.15, 0.25) * width);
    return stroked(core, shadow, width * 1.22, "square") +
           stroked(core, mix(yarn, shadow, 0.5), width, "square") +
           stroked(twists, mix(yarn, shadow, 0.14), width * 0.4, "round");
}

}  // namespace clew
