#pragma once

#include "platform/time.hpp"

namespace clew {

/// Something that is shown once, over a span of time. It begins as over.
class Cue {
public:
    Cue() = default;
    /// `start` may be yet to come.
    Cue(Time start, Duration length) : start_(start), length_(length), share_(0) {}

    void advance(Time now) {
        if (isOn()) share_ = fractionOf(start_, length_, now);
    }

    bool isOn() const { return share_ < 1; }
    /// From 0 to 1.
    double share() const { return share_; }

private:
    Time start_;
    Duration length_{};
    double share_ = 1;
};

}  // namespace clew
