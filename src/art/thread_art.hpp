#pragma once

#include <string>

#include "art/art.hpp"

namespace clew {

/// How many pixels wide the thread is. It is centred exactly in a tile of this side.
int threadWidth(int side, bool isSolid = false);

/// Below this side, a twist would be mush.
inline constexpr int smallestTwisted = 20;

/// The thread on one tile, as in `Look`.
struct ThreadPiece {
    unsigned sides;
    unsigned sway = 0;
    int slack = 0;
    /// A rope nearly half as thick as a wall, instead of yarn.
    bool isSolid = false;
};

/// As SVG elements.
std::string drawThread(const Art& art, ThreadPiece piece, int side);

}  // namespace clew
