#pragma once

#include <algorithm>
#include <utility>

#include "platform/time.hpp"

namespace clew {

/// The time as the host gave it, and when the game next needs to run and to draw.
class Schedule {
public:
    Time now() const { return now_; }
    void setNow(Time now) { now_ = now; }

    /// Asks for a tick by then. Whoever wants one asks anew in each tick.
    void wakeAt(Time time) { wakeAt_ = std::min(wakeAt_, time); }
    void wakeNextFrame() { wakeAt(now_); }
    void redraw() { wantsRedraw_ = true; }
    /// Asks for this frame and the next.
    void animate() {
        redraw();
        wakeNextFrame();
    }

    /// `Time::max()` if no tick is wanted.
    Time takeWake() { return std::exchange(wakeAt_, Time::max()); }
    bool takeRedraw() { return std::exchange(wantsRedraw_, false); }

private:
    Time now_;
    Time wakeAt_ = Time::max();
    bool wantsRedraw_ = true;
};

}  // namespace clew
