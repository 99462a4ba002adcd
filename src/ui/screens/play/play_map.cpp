#include "ui/screens/play/play_map.hpp"

#include "ui/screens/map_parts.hpp"

namespace clew {

void PlayMap::draw(Canvas& canvas, Rect rect, const Play& play, bool showRival) {
    const Board& board = play.board();
    camera().centreOn(play.walker().spot());
    map_.draw(canvas, rect, play.scene());
    if (!canvas.isPainting()) return;

    // Glows may spill a little over the edge of a level that fits.
    const Canvas::Clip clip(canvas, camera().showsAll() ? rect.inset(-12) : rect);
    minimapFrame_ = {};
    if (!camera().showsAll()) drawMinimap(canvas, rect, play);
    drawExits(canvas, camera(), board.exits(), board.cell(play.run().position()), rect);
    if (const auto& hint = play.hint(); hint && hint->isSearching()) {
        drawSolver(canvas, camera(), spotOf(board.cell(hint->solver())));
    } else if (const auto rival = play.rival(); rival && showRival) {
        drawSolver(canvas, camera(), *rival);
    }
    drawWalker(canvas, camera(), play.walker());
    if (const auto& hint = play.hint(); hint && !hint->isSearching() && hint->movesLeft() > 0) {
        // A route may cross itself or run back along the thread, so its next move is spelled out.
        drawNextMove(canvas, camera(), play.walker().spot(), hint->nextMove());
    }
}

void PlayMap::invalidate() {
    map_.invalidate();
    minimap_.invalidate();
}

void PlayMap::drawMinimap(Canvas& canvas, Rect rect, const Play& play) {
    const Grid& grid = play.board().grid();
    const double scale = canvas.scale();
    const Zoom zoom = Zoom::atMost(std::min({190 * scale / grid.cols(), 140 * scale / grid.rows(), 4.0}));
    const float width = static_cast<float>(zoom.span(grid.cols()) + 1) / canvas.scale();
    const float height = static_cast<float>(zoom.span(grid.rows()) + 1) / canvas.scale();

    Rect place{rect.right() - width - 14, rect.y + 14, width, height};
    // It steps aside when the ball comes near.
    if (place.inset(-80).contains(camera().pointOf(play.walker().spot()))) place.x = rect.x + 14;
    minimapFrame_ = place.inset(-6);
    canvas.rounded(minimapFrame_, 8, canvas[Ink::Page]);
    canvas.outline(minimapFrame_, 8, 1, canvas[Ink::Line]);
    minimap_.draw(canvas, place, play.scene());

    const Camera& small = minimap_.camera();
    const auto shown = [&](Point corner) {
        const Cell cell = camera().cellAt(corner);
        return Cell{std::clamp(cell.row, 0, grid.rows() - 1), std::clamp(cell.col, 0, grid.cols() - 1)};
    };
    canvas.outline(small.rectOf(shown({rect.x, rect.y}), shown({rect.right(), rect.bottom()})), 0, 1,
                   canvas[Ink::Text]);
    constexpr std::size_t mostExitsMarked = 16;
    const auto& exits = play.board().exits();
    for (const Cell exit : std::span(exits).first(std::min(exits.size(), mostExitsMarked))) {
        canvas.sprite("exit", small.pointOf(spotOf(exit)), 12, canvas[Ink::Solver]);
    }
    canvas.sprite("disc", small.pointOf(play.walker().spot()), 11, canvas[Ink::Player]);
}

}  // namespace clew
