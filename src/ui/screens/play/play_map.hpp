#pragma once

#include "game/play/play.hpp"
#include "ui/draw/map_view.hpp"

namespace clew {

/// The map of a run: it follows the ball, and has a minimap when the level does not fit.
class PlayMap {
public:
    /// What is drawn besides the run itself.
    struct Extras {
        bool rival = false;
        /// Where each move would take the Minotaur.
        bool forecast = false;

        std::span<const Segment> plan;
        /// The plan's last move, to show his part in.
        std::optional<Move> planned;
        /// A way to mark as wrong.
        std::optional<Direction> barred;
    };

    void draw(Canvas& canvas, Rect rect, const Play& play, const Extras& extras);
    void invalidate();

    Camera& camera() { return map_.camera(); }
    /// Whether a point is on the minimap, which hides the map there.
    bool isCovered(Point point) const { return minimapFrame_.contains(point); }

private:
    void drawMinimap(Canvas& canvas, Rect rect, const Play& play);

    MapView map_{Camera::Framing::Readable};
    MapView minimap_;
    Rect minimapFrame_;
};

}  // namespace clew
