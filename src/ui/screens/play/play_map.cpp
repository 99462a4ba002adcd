#include "ui/screens/play/play_map.hpp"

#include <cmath>

#include "art/tile_art.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/screens/map/minotaur_drawing.hpp"

namespace clew {

namespace {

/// On the side of the speaker that keeps it furthest from the ball.
void drawBubble(Canvas& canvas, Rect map, Point speaker, Point ball, float clearance, std::string_view text) {
    const TextStyle style{.ink = Ink::OnAccent};
    const float width = canvas.metrics().map.bubbleWidth;
    const float height =
        static_cast<float>(canvas.wrap(text, width - 24, style).size()) * Canvas::lineHeight(style) + 16;
    const auto beyond = [&](Direction way, float across, float down) {
        const Cell step = neighbour({}, way);
        return Point{speaker.x + static_cast<float>(step.col) * (clearance + across),
                     speaker.y + static_cast<float>(step.row) * (clearance + down)};
    };
    const auto nearestIn = [](Rect rect, Point point) {
        return Point{std::clamp(point.x, rect.x, rect.right()), std::clamp(point.y, rect.y, rect.bottom())};
    };
    const auto boxOn = [&](Direction way) {
        const Point centre = beyond(way, width / 2 + 8, height / 2 + 8);
        return Rect::around(nearestIn(map.inset(width / 2, height / 2), centre), width, height);
    };
    const Direction side = std::ranges::max(allDirections, {}, [&](Direction way) {
        const Point edge = nearestIn(boxOn(way), ball);
        // The edge of the map may push it back onto the speaker.
        return boxOn(way).inset(-clearance).contains(speaker) ? -1
                                                              : std::hypot(edge.x - ball.x, edge.y - ball.y);
    });
    const Rect box = boxOn(side);
    canvas.sprite("step", beyond(side, 6, 6), 34, canvas[Ink::Solver], angleOf(opposite(side)));
    canvas.rounded(box, 10, canvas[Ink::Solver]);
    canvas.paragraph(text, box.inset(12, 8), style);
}

/// The Minotaur, over what explains his steps.
void drawHunt(Canvas& canvas, const Camera& camera, const Play& play, const PlayMap::Extras& extras) {
    const Pursuer& pursuer = *play.pursuer();
    const Board& board = play.board();
    const auto& explained = pursuer.caught() ? pursuer.caught() : extras.planned;
    if (explained && (explained->works() || explained->isCaught()) && !pursuer.prey()) {
        drawChase(canvas, camera, board, *explained);
        drawMinotaurGhost(canvas, camera, board.grid().cell(explained->chase[1]));
    }
    drawMinotaur(canvas, camera, pursuer.pose());
    if (extras.forecast && !pursuer.prey() && !play.walker().isMoving())
        drawForecast(canvas, camera, board, play.run().position());
}

}  // namespace

void PlayMap::draw(Canvas& canvas, Rect rect, const Play& play, const Extras& extras) {
    const Board& board = play.board();
    camera().centreOn(play.walker().spot());
    map_.draw(canvas, rect, play.scene());
    if (!canvas.isPainting()) return;

    // Glows may spill a little over the edge of a level that fits.
    const Canvas::Clip clip(canvas, camera().showsAll() ? rect.inset(-12) : rect);
    minimapFrame_ = {};
    if (!camera().showsAll()) drawMinimap(canvas, rect, play);
    drawExits(canvas, camera(), board.exits(), board.cell(play.run().position()), rect);
    const auto& hint = play.hint();
    const bool showsRoute = hint && !hint->isSearching() && hint->movesLeft() > 0;
    const auto nudge = play.nudge();
    if (showsRoute) drawSegments(canvas, camera(), hint->edgeAhead(), canvas[Ink::Solver]);
    drawSegments(canvas, camera(),
                 segmentsOf(board, play.run(), nudge.first(std::min<std::size_t>(nudge.size(), 2'000))),
                 canvas[Ink::Text]);
    drawSegments(canvas, camera(), extras.plan, mix(canvas[Ink::Player], canvas[Ink::Floor], 0.4));

    const auto rival = hint && hint->isSearching() ? spotOf(board.cell(hint->solver()))
                       : extras.rival              ? play.rival()
                                                   : std::nullopt;
    if (rival) {
        drawSolversMinotaur(canvas, camera(), board,
                            hint && hint->isSearching() ? hint->solver() : play.rivalPosition());
        drawSolver(canvas, camera(), *rival);
    }
    const auto prey = play.pursuer() ? play.pursuer()->prey() : std::nullopt;
    prey ? drawBall(canvas, camera(), *prey) : drawWalker(canvas, camera(), play.walker());
    if (play.pursuer()) drawHunt(canvas, camera(), play, extras);
    const Spot ball = play.walker().spot();
    // Winding back looks like walking back, so it is spelled out.
    if ((showsRoute && hint->windBacksLeft() > 0) || (!nudge.empty() && nudge[0] == Action::WindBack))
        drawWindBack(canvas, camera(), ball);
    if (const auto slip = extras.slip ? directionOf(*extras.slip) : std::nullopt)
        drawRefusal(canvas, camera(), ball, *slip);
    if (rival && !extras.rivalSays.empty())
        drawBubble(canvas, rect, camera().pointOf(*rival), camera().pointOf(ball), camera().tileSide() * 0.6F,
                   extras.rivalSays);
}

void PlayMap::invalidate() {
    map_.invalidate();
    minimap_.invalidate();
}

void PlayMap::drawMinimap(Canvas& canvas, Rect rect, const Play& play) {
    const Grid& grid = play.board().grid();
    const double scale = canvas.scale();
    const Zoom zoom = Zoom::atMost(std::min({canvas.metrics().map.minimapWidth * scale / grid.cols(),
                                             canvas.metrics().map.minimapHeight * scale / grid.rows(), 4.0}));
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
