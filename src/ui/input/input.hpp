#pragma once

#include <optional>
#include <vector>

#include "platform/event.hpp"
#include "platform/time.hpp"

namespace clew {

/// Knows what is held down. It gives presses their modifiers, makes presses of the stick, and repeats on the
/// game's own timer.
class Input {
public:
    struct Pace {
        Duration delay;
        Duration interval;
    };

    /// Returns the press that the event amounts to, if any.
    std::optional<Press> take(const Event& event, Time now);

    std::optional<Time> nextRepeat(Pace pace) const;
    /// The press that is due to repeat, if one is.
    std::optional<Press> repeat(Pace pace, Time now);
    void stopRepeating() { held_.clear(); }

    /// Whether the last press came from a controller.
    bool usesController() const { return usesController_; }

private:
    Press hold(Press press, Time now);
    void release(Release released, Time now);
    std::optional<Press> moveStick(Point stick, Time now);
    Modifiers modifiers() const;

    /// The last one repeats.
    std::vector<Press> held_;
    Time heldSince_;
    Modifiers modifiers_;
    /// It stands for Shift.
    bool holdsA_ = false;
    PadButton stickButton_ = PadButton::Unknown;
    bool usesController_ = false;
};

}  // namespace clew
