#pragma once

#include <optional>

#include "maze/geometry.hpp"
#include "platform/event.hpp"

namespace clew {

/// Tells a finger's tap from its swipe, which is known only once it lifts.
class Finger {
public:
    struct Gesture {
        /// Empty for a tap.
        std::optional<Direction> swipe;
    };

    std::optional<Gesture> follow(const Pointer& pointer);

private:
    std::optional<Point> landed_;
};

}  // namespace clew
