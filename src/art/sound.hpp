#pragma once

#include <vector>

#include "platform/time.hpp"

namespace clew {

/// All are plucked on one pentatonic scale.
enum class Sound { Push, Pop, Slide, Bump, Caught, Snort, Key, Door, Portal, Hint, Stars, Triumph, Click };

/// From one star's landing to the next's.
inline constexpr Duration timeForAStar{260};

/// Samples for a `Speaker`. `volume` runs from 0 to 1. A push, a pop and a slide end a note higher for each
/// step of the stack's `depth`. For stars, that is how many land.
std::vector<float> synthesise(Sound sound, int depth, double volume);

}  // namespace clew
