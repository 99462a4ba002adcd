#pragma once

#include <array>
#include <optional>

#include "game/library/level_source.hpp"
#include "game/play/segments.hpp"
#include "game/play/thread_shake.hpp"
#include "ui/draw/map_view.hpp"
#include "ui/screens/map/characters.hpp"
#include "ui/widgets/ui.hpp"

namespace clew {

// What the screens with a map have in common.

void drawShake(Canvas& canvas, const Camera& camera, const ThreadShake& shake);
/// The thin trace of a thread that was taken up.
void drawStrand(Canvas& canvas, const Camera& camera, Cell from, Cell to, Colour colour);

/// The point just outside a figure, on one side.
Point beside(const Camera& camera, Spot spot, Direction side);
/// A way over the map, with arrows to show its direction.
void drawSegments(Canvas& canvas, const Camera& camera, std::span<const Segment> segments, Colour colour);
/// A bar beside the ball: not that way.
void drawRefusal(Canvas& canvas, const Camera& camera, Spot ball, Direction way);
/// An arrow beside the ball.
void drawNextMove(Canvas& canvas, const Camera& camera, Spot ball, Direction way);
/// The sign for winding back, beside the ball.
void drawWindBack(Canvas& canvas, const Camera& camera, Spot ball);
/// A badge at the edge of the map that points from one tile towards another, if that is out of view.
void pointTo(Canvas& canvas, const Camera& camera, Rect map, Spot here, Spot there, std::string_view sprite,
             Ink ink);
/// Makes the exits near a tile glow, and points to the nearest if none is in view.
void drawExits(Canvas& canvas, const Camera& camera, std::span<const Cell> exits, Cell near, Rect map);
/// The keys that a board has, the held ones lit, cut from the right of `row`.
void drawKeys(Canvas& canvas, Rect& row, Keys onBoard, Keys held);
/// Where it puts one of them.
Rect keySlot(Rect row, Keys onBoard, int kind);

void offerZoom(Ui& ui, Camera& camera);

/// The wheel zooms, and dragging with one of the other buttons pans.
class MapDrag {
public:
    /// Returns whether the view moved.
    bool handle(Camera& camera, const Pointer& pointer, bool anyButtonPans);

private:
    Point last_;
};

/// A level's title under its caption.
void drawHeading(Canvas& canvas, Rect rect, std::string_view caption, std::string_view title);

/// The places in the top bar, and the rest of the window.
struct LevelLayout {
    std::array<Rect, 2> counters;
    Rect gauge;
    Rect keys;
    Rect remark;
    Rect page;
    /// What is left of the column that has the bar, where that stands beside the map.
    std::optional<Rect> column;

    /// Buttons are cut from the bottom of this.
    Rect& buttons() { return column ? *column : page; }
};

/// Draws the name of the level in play at the top of the window.
LevelLayout drawTopBar(Canvas& canvas, const LevelSource& source, const Header& header);

/// The solver's count, under its name and its figure.
void solverCounter(Canvas& canvas, Rect rect, std::string_view count);
/// Cuts the room for a line of words under a map from the bottom of `page`.
Rect statusRow(const Canvas& canvas, Rect& page);

}  // namespace clew
