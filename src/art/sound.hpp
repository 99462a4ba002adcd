#pragma once

#include <vector>

namespace clew {

enum class Sound { Step, WindBack, Bump, Caught, Key, Portal, Hint, Finish, Triumph, Click };

/// A single short note, not a tune.
bool isTick(Sound sound);
/// Samples for a `Speaker`. `volume` runs from 0 to 1.
std::vector<float> synthesise(Sound sound, double volume);

}  // namespace clew
