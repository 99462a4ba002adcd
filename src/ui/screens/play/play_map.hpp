#pragma once

#include "game/play/play.hpp"
#include "ui/draw/map_view.hpp"
#include "ui/screens/map/map_parts.hpp"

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
    /// Two fingers, or the middle button, move the map until the ball next does. Returns whether they have.
    bool drag(const Pointer& pointer);

    Camera& camera() { return map_.camera(); }
    /// Whether a point is on the minimap, which hides the map there.
    bool isCovered(Point point) const { return minimapFrame_.contains(point); }

private:
    void drawMinimap(Canvas& canvas, Rect rect, const Play& play);

    void pointToWhatIsOutOfView(Canvas& canvas, Rect rect, const Play& play);

    MapView map_{Camera::Framing::Readable};
    MapDrag drag_;
    /// Where the ball was last drawn, and whether the map has been moved since it came there.
    Spot ball_;
    bool isDragged_ = false;
    /// The first few of each kind. They are looked for once the map no longer fits.
    std::optional<std::array<std::vector<Cell>, keyKinds>> keys_;
    MapView minimap_;
    Rect minimapFrame_;
};

}  // namespace clew
