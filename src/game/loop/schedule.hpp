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

    /// What shows is about to give way to something else, and should not do so with a jump.
    void dissolve() { wantsRedraw_ = wantsDissolve_ = true; }

    /// Things then go straight to where they would end.
    bool reducesMotion() const { return reducesMotion_; }
    void reduceMotion(bool on) { reducesMotion_ = on; }

    /// `Time::max()` if no tick is wanted.
    Time takeWake() { return std::exchange(wakeAt_, Time::max()); }
    bool takeRedraw() { return std::exchange(wantsRedraw_, false); }
    bool takeDissolve() { return std::exchange(wantsDissolve_, false) && !reducesMotion_; }

private:
    Time now_;
    Time wakeAt_ = Time::max();
    bool wantsRedraw_ = true;
    bool wantsDissolve_ = false;
    bool reducesMotion_ = false;
};

}  // namespace clew
