#pragma once

#include <memory>

#include "game/loop/cue.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

/// Fades the last frame out over those that follow, which take input from the first.
class Dissolve {
public:
    /// Before the next frame is drawn.
    void begin(Window& window, Time now) {
        frame_ = window.lastFrame();
        cue_ = {now, Duration(220)};
    }

    /// After each.
    void draw(Canvas& canvas, Time now) {
        cue_.advance(now);
        if (!isOn()) return frame_.reset();
        const double opacity = (1 - cue_.share()) * (1 - cue_.share());
        frame_ ? canvas.window().cover(*frame_, opacity)
               : canvas.fill(canvas.bounds(), canvas[Ink::Page].faded(opacity));
    }

    bool isOn() const { return cue_.isOn(); }

private:
    std::unique_ptr<Texture> frame_;
    Cue cue_;
};

}  // namespace clew
