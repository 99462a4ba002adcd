#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "platform/time.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/widgets/ui.hpp"

namespace clew {

/// Short messages that show for a while on any screen, clear of its controls.
class Toasts {
public:
    enum class Kind { News, Problem };

    struct Toast {
        std::string text;
        Kind kind;
        Time until;
    };

    void add(std::string text, Kind kind, Time now);
    /// News belongs to the screen that it was about.
    void dropNews();
    /// Returns whether any went.
    bool expire(Time now);
    Time nextExpiry() const;
    /// The lowest place for them all that covers no control, if there is one.
    std::optional<Rect> placeAmong(Canvas& canvas, std::span<const Widget> widgets) const;
    /// Their width and height together.
    Point size(Canvas& canvas) const;
    void draw(Canvas& canvas, Rect place) const;

    const std::vector<Toast>& showing() const { return toasts_; }

private:
    std::vector<Toast> toasts_;
};

}  // namespace clew
