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

std::vector<Strand> strandsOf(unsigned sides, int side) {
    constexpr int twistsInATile = 6;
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

}  // namespace

int threadWidth(int side) {
    const int width = std::max(side / (side < smallestTwisted ? 9 : 7), 1);
    return width + (side - width) % 2;
}

std::string drawYarn(unsigned sides, int side, Colour yarn, Colour ground) {
    const double width = threadWidth(side);
    std::string core;
    std::string twists;
    for (const Strand& strand : strandsOf(sides, side)) {
        core += fmt::format("M{}Q{} {}", spelled(strand.from), spelled(strand.pull), spelled(strand.to));
        for (int twist = 0; twist < strand.twists; ++twist) {
            const double share = (twist + 0.5) / strand.twists;
            const Vector slant = strand.heading(share) * Vector(0.3, 0.24) * width;
            twists +=
                fmt::format("M{}L{}", spelled(strand.at(share) - slant), spelled(strand.at(share) + slant));
        }
    }
    constexpr std::string_view path =
        R"(<path d="{}" fill="none" stroke="{}" stroke-width="{:.2f}" stroke-linecap="{}"/>)";
    return fmt::format(path, core, mix(yarn, ground, 0.42).hex(), width * 0.82, "butt") +
           fmt::format(path, twists, yarn.hex(), width * 0.58, "round");
}

}  // namespace clew
