#pragma once

#include <vector>

namespace clew {

/// All are plucked on one pentatonic scale.
enum class Sound { Push, Pop, Slide, Bump, Caught, Key, Door, Portal, Hint, Finish, Triumph, Click };

/// Samples for a `Speaker`. `volume` runs from 0 to 1. A push, a pop and a slide end a note higher for each
/// step of the stack's `depth`.
std::vector<float> synthesise(Sound sound, int depth, double volume);

}  // namespace clew
