#pragma once

#include <algorithm>
#include <chrono>

namespace clew {

/// The game is handed the time and never reads a clock, so tests can run it at any speed.
using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::milliseconds;
using Seconds = std::chrono::duration<double>;

/// How far `now` is through a span of time, from 0 to 1.
inline double fractionOf(Time start, Duration length, Time now) {
    if (length <= Duration::zero()) return 1.0;
    return std::clamp(Seconds(now - start) / Seconds(length), 0.0, 1.0);
}

}  // namespace clew
