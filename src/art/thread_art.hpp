#pragma once

#include <string>

#include "art/theme.hpp"

namespace clew {

/// How many pixels wide the thread is. It is centred exactly in a tile of this side.
int threadWidth(int side, bool isSolid = false);

/// Below this side, a twist would be mush.
inline constexpr int smallestTwisted = 20;

/// Twisted yarn that leaves a tile by these sides, as SVG elements.
std::string drawYarn(unsigned sides, int side, Colour yarn, Colour ground);
/// A solid thread: a rope nearly as thick as a wall, with a shadow like one.
std::string drawRope(unsigned sides, int side, Colour yarn, Colour shadow);

}  // namespace clew
