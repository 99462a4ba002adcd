#include "ui/screens/build/build_map.hpp"

#include <algorithm>
#include <utility>

#include "ui/screens/map/map_parts.hpp"

namespace clew {

void drawBuiltWall(Canvas& canvas, const Camera& camera, Cell cell, Colour colour) {
    canvas.sprite("bricks", camera.pointOf(spotOf(cell)), std::max(camera.tileSide(), 10.0F), colour);
}

void BuildMap::draw(Canvas& canvas, Rect rect, const BuildSession& session, std::optional<Cell> cursor) {
    if (std::exchange(shownScene_, session.sceneNumber()) != session.sceneNumber()) map_.invalidate();
    if (session.isRunning()) camera().reveal(session.solver().stance.spot);
    map_.draw(canvas, rect, session.scene());
    if (!canvas.isPainting()) return;

    const Canvas::Clip clip(canvas, camera().showsAll() ? rect.inset(-12) : rect);
    const Board& board = session.board();
    drawExits(canvas, camera(), board.exits(), board.cell(board.start()), rect);
    const bool couldBuild = cursor && takesWall(board.grid(), *cursor);
    if (couldBuild)
        canvas.sprite("bricks-planned", camera().pointOf(spotOf(*cursor)), camera().tileSide(),
                      canvas[Ink::Player]);
    const Colour bricks = canvas[session.shutsWayOut() ? Ink::Error : Ink::Player];
    for (const Cell wall : session.walls()) drawBuiltWall(canvas, camera(), wall, bricks);
    for (const Cell wall : session.given()) {
        const Rect tile = camera().rectOf(wall, wall);
        const Point corner{tile.right() - tile.width * 0.14F, tile.y + tile.width * 0.14F};
        const float side = std::max(tile.width * 0.36F, 12.0F);
        canvas.rounded(Rect::around(corner, side, side), side, canvas[Ink::Text]);
        canvas.sprite("star", corner, side * 0.8F, canvas[Ink::Page]);
    }
    drawSolver(canvas, camera(), session.solver());
    if (cursor)
        canvas.outline(camera().rectOf(*cursor, *cursor).inset(-1), 6, 2,
                       canvas[couldBuild ? Ink::Text : Ink::Muted]);
}

}  // namespace clew
