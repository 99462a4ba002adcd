#pragma once

#include <string>
#include <vector>

#include "platform/time.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

/// Short messages that show for a while at the foot of any screen.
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
    void draw(Canvas& canvas) const;

    const std::vector<Toast>& showing() const { return toasts_; }

private:
    std::vector<Toast> toasts_;
};

}  // namespace clew
