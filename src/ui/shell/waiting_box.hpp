#pragma once

#include <deque>
#include <optional>

#include "game/loop/workers.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/input/keymap.hpp"

namespace clew {

/// What the user sees of work that they wait for, and the input that they give meanwhile.
class WaitingBox {
public:
    explicit WaitingBox(Waiting& waiting) : waiting_(&waiting) {}

    /// While there is such work, takes the event: it calls the work off, or waits its turn.
    bool intercept(const Event& event, const Keymap& keys);
    /// The next event whose turn has come.
    std::optional<Event> takeWaiting();
    void cancel();
    void draw(Canvas& canvas, const Keymap& keys);

private:
    Waiting* waiting_;
    std::deque<Event> events_;
    Rect cancelButton_;
};

}  // namespace clew
