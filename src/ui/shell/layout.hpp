#pragma once

#include "platform/machine.hpp"
#include "ui/draw/metrics.hpp"
#include "ui/shell/screen.hpp"

namespace clew {

/// How a screen is fitted to the window.
struct Layout {
    Metrics metrics;
    /// Pixels in a unit.
    float scale;
};

/// `chosenScale` is the player's, where 1 is the usual. Strips take so many units from the top: a sign, which
/// stays, and a message, which does not change the kind of layout.
Layout layoutFor(const Window& window, const Screen& screen, float chosenScale, float sign, float message);

}  // namespace clew
