#include "ui/screens/map/minotaur_drawing.hpp"

#include <algorithm>
#include <vector>

#include "art/tile_art.hpp"
#include "ui/screens/map/map_parts.hpp"

namespace clew {
namespace {

void drawHead(Canvas& canvas, Point at, float side, Colour hide, Colour horns, Cell looking = {}) {
    const int tilt = 9 * looking.col;
    canvas.sprite("horns", at, side, horns, tilt);
    canvas.sprite("minotaur", at, side, hide, tilt);
    const float turn = side * 0.055F;
    canvas.sprite(
        "muzzle",
        {at.x + turn * static_cast<float>(looking.col), at.y + turn * static_cast<float>(looking.row)}, side,
        hide, tilt);
}

float headSide(const Camera& camera) {
    return std::max(camera.tileSide() * 0.92F, 18.0F);
}

}  // namespace

void drawMinotaur(Canvas& canvas, const Camera& camera, const Pose& pose) {
    const Point at = camera.pointOf(pose.spot);
    const float side = headSide(camera);
    canvas.glow(at, side * 1.3F, canvas[Ink::Minotaur].faded(pose.rages ? 0.55 : 0.2));
    drawHead(canvas, at, side * (pose.rages ? 1.14F : 1), canvas[Ink::Minotaur], canvas[Ink::Text],
             neighbour({}, pose.facing));
}

void drawMinotaurGhost(Canvas& canvas, const Camera& camera, Spot spot) {
    const Colour pale = mix(canvas[Ink::Floor], canvas[Ink::Minotaur], 0.42);
    drawHead(canvas, camera.pointOf(spot), headSide(camera) * 0.8F, pale, pale);
}

void drawChase(Canvas& canvas, const Camera& camera, const Board& board, const Move& move) {
    std::vector<Segment> segments;
    for (Cell from = board.minotaur(move.from); const TileIndex tile : move.chase) {
        const Cell to = board.grid().cell(tile);
        for (const Direction way : allDirections) {
            if (neighbour(from, way) == to) segments.push_back({from, to, way});
        }
        from = to;
    }
    drawSegments(canvas, camera, segments, canvas[Ink::Minotaur]);
}

void drawForecast(Canvas& canvas, const Camera& camera, const Board& board, Position from) {
    std::vector<Move> possible;
    for (const Direction way : allDirections) {
        const Move move = board.move(from, way);
        if (move.isCaught()) drawRefusal(canvas, camera, spotOf(board.cell(from)), way);
        if (!move.works()) continue;
        possible.push_back(move);
        if (move.movesMinotaur()) drawMinotaurGhost(canvas, camera, spotOf(board.minotaur(move.to)));
    }
    // Each tag sits on its own side of the tile, so that several fit on one.
    const float side = std::max(camera.tileSide() * 0.36F, 14.0F);
    for (const Move& move : possible) {
        const Cell he = board.minotaur(move.to);
        const Point at = camera.pointOf(between(spotOf(he), spotOf(neighbour(he, move.direction)), 0.42));
        canvas.rounded(Rect::around(at, side, side), side, canvas[Ink::Player]);
        canvas.sprite("pointer", at, side * 0.8F, canvas[Ink::OnAccent], angleOf(move.direction));
    }
}

}  // namespace clew
