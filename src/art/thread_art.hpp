#pragma once

#include <string>

#include "art/theme.hpp"

namespace clew {

/// How many pixels wide the thread is. It is centred exactly in a tile of this side.
int threadWidth(int side);

/// Below this side, a twist would be mush.
inline constexpr int smallestTwisted = 20;

/// Twisted yarn that leaves a tile by these sides, as SVG elements.
std::string drawYarn(unsigned sides, int side, Colour yarn, Colour ground);

}  // namespace clew
