#pragma once

#include <algorithm>
#include <optional>

#include "art/zoom.hpp"
#include "game/view/scene.hpp"
#include "platform/image.hpp"
#include "ui/draw/rect.hpp"

namespace clew {

/// Which part of a map shows in a part of the window, and how large.
class Camera {
public:
    /// How a level too large to show well is first framed.
    enum class Framing { Whole, Readable };

    explicit Camera(Framing framing) : framing_(framing) {}

    /// Called before each use with where the map goes, in pixels.
    void place(PixelRect viewport, float scale, int rows, int cols);

    /// Zooms in by notches, or out, keeping `anchor` or else the middle still.
    void zoomBy(int notches, std::optional<Point> anchor = {});
    void resetZoom() { chosenSide_.reset(); }
    void centreOn(Spot spot) { centre_ = spot; }
    /// Scrolls no further than it takes to show the spot.
    void reveal(Spot spot);
    void drag(Point from, Point to);

    Zoom zoom() const;
    bool showsAll() const { return zoom().side() <= fittingSide(); }
    PixelRect viewport() const { return viewport_; }
    /// Where the map's top left corner is in the window, in pixels.
    PixelPoint origin() const;

    // These are in layout units.
    float tileSide() const { return static_cast<float>(zoom().side()) / scale_; }
    Point pointOf(Spot spot) const;
    Rect rectOf(Cell first, Cell last) const;
    Spot spotAt(Point point) const;
    Cell cellAt(Point point) const;

    /// Calls `visit(Cell)` for each of the map's cells that shows in `rect`.
    template <class Visit>
    void forEachCellIn(Rect rect, Visit visit) const {
        const Cell first = cellAt({rect.x, rect.y});
        const Cell last = cellAt({rect.right(), rect.bottom()});
        for (int row = std::max(first.row, 0); row <= std::min(last.row, rows_ - 1); ++row) {
            for (int col = std::max(first.col, 0); col <= std::min(last.col, cols_ - 1); ++col)
                visit(Cell{row, col});
        }
    }

private:
    double fittingSide() const;
    double wantedSide() const;
    Spot shownCentre() const;

    Framing framing_;
    PixelRect viewport_{0, 0, 1, 1};
    float scale_ = 1;
    int rows_ = 1;
    int cols_ = 1;
    /// In layout units, so that it survives a change of scale.
    std::optional<double> chosenSide_;
    Spot centre_;
};

}  // namespace clew
