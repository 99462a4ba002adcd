#include "art/thread_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <vector>

#include <fmt/format.h>

#include "art/layers.hpp"
#include "game/view/scene.hpp"

namespace clew {
namespace {

using Vector = std::complex<double>;

/// A cubic curve from the first place to the last, pulled towards the two between.
struct Strand {
    std::array<Vector, 4> places;
    int twists;

    Vector at(double share) const {
        const double rest = 1 - share;
        return rest * rest * (rest * places[0] + 3 * share * places[1]) +
               share * share * (3 * rest * places[2] + share * places[3]);
    }
    Vector heading(double share) const {
        const Vector slope = at(share + 0.01) - at(share - 0.01);
        return slope / std::abs(slope);
    }
};

/// The thread crosses each side at right angles, so that it runs smoothly from tile to tile.
std::vector<Strand> strandsOf(ThreadPiece piece, double side) {
    constexpr int twists = 6;
    const Vector centre(side / 2, side / 2);
    const double wander = side * (piece.isSolid ? 0.025 : 0.07) * piece.slack / TileMotion::steps;
    std::vector<Strand> halves;
    for (const Direction way : allDirections) {
        if ((piece.sides & bitOf(way)) == 0) continue;
        const Cell step = neighbour({}, way);
        const Vector out = Vector(step.col, step.row) * (side / 2);
        const Vector aside = Vector(std::abs(step.row), std::abs(step.col)) *
                             ((piece.sway & bitOf(way)) != 0 ? wander : -wander);
        halves.push_back(
            {{centre + out + aside, centre + 0.6 * out + aside, centre + 0.4 * out, centre}, twists / 2});
    }
    if (halves.size() != 2) return halves;
    const auto pull = [](const Strand& half) {
        return half.places[0] + 1.4 * (half.places[1] - half.places[0]);
    };
    return {{{halves[0].places[0], pull(halves[0]), pull(halves[1]), halves[1].places[0]}, twists}};
}

std::string spelled(Vector place) {
    return fmt::format("{:.2f} {:.2f}", place.real(), place.imag());
}

}  // namespace

int threadWidth(int side, bool isSolid) {
    const int width = std::max(isSolid ? side * 3 / 8 : side / (side < smallestTwisted ? 9 : 7), 1);
    return width + (side - width) % 2;
}

std::string drawThread(const Art& art, ThreadPiece piece, int side) {
    const double width = threadWidth(side, piece.isSolid);
    // Half a twist, along and across.
    const Vector slant = (piece.isSolid ? Vector(0.2, 0.32) : Vector(0.3, 0.2)) * width;
    std::string core;
    std::string twists;
    for (const Strand& strand : strandsOf(piece, side)) {
        const auto& [from, pull, lastPull, to] = strand.places;
        core += fmt::format("M{}C{} {} {}", spelled(from), spelled(pull), spelled(lastPull), spelled(to));
        for (int twist = 0; twist < strand.twists; ++twist) {
            const double share = (twist + 0.5) / strand.twists;
            const Vector half = strand.heading(share) * slant;
            twists +=
                fmt::format("M{}L{}", spelled(strand.at(share) - half), spelled(strand.at(share) + half));
        }
    }
    const Colour yarn = art[Ink::Player];
    return stroked(core, art.incised(yarn), width * (piece.isSolid ? 1.08 : 0.95)) +
           stroked(twists, mix(yarn, art.incised(yarn), piece.isSolid ? 0.35 : 0),
                   width * (piece.isSolid ? 0.27 : 0.56), "round");
}

}  // namespace clew
