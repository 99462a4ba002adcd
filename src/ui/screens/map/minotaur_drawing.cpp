#include "ui/screens/map/minotaur_drawing.hpp"

#include <algorithm>
#include <vector>

#include "art/figures.hpp"
#include "art/tile_art.hpp"
#include "ui/screens/map/map_parts.hpp"

namespace clew {
namespace {

float headSide(const Camera& camera) {
    return std::max(camera.tileSide() * 0.96F, 18.0F);
}

}  // namespace

void drawMinotaur(Canvas& canvas, const Camera& camera, const MinotaurPose& pose) {
    const Point at = camera.pointOf(pose.spot);
    const float side = headSide(camera);
    if (pose.rages) canvas.glow(at, side, canvas[Ink::Minotaur].faded(0.45));
    canvas.figure(minotaurFigure(canvas.art(), pose), at, side);
}

void drawMinotaurGhost(Canvas& canvas, const Camera& camera, Spot spot) {
    canvas.sprite("minotaur-ghost", camera.pointOf(spot), headSide(camera) * 0.8F,
                  mix(canvas[Ink::Floor], canvas[Ink::Minotaur], 0.5));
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
