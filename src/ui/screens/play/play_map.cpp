#include "ui/screens/play/play_map.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "art/tile_art.hpp"
#include "ui/screens/map/minotaur_drawing.hpp"

namespace clew {

namespace {

/// The way that a hint or a nudge shows from here.
void drawAdvice(Canvas& canvas, const Camera& camera, const Play& play) {
    const Colour colour = canvas[play.hint() ? Ink::Solver : Ink::Text];
    const auto& ghost = play.ghost();
    if (!ghost)
        return drawSegments(canvas, camera,
                            segmentsOf(play.board(), play.run(), play.advice(play.hint() ? 12 : 2'000)),
                            colour);
    drawSegments(canvas, camera, ghost->ahead(play.run()), colour);
    if (const auto minotaur = ghost->minotaur()) drawMinotaurGhost(canvas, camera, *minotaur);
    canvas.sprite("ball", camera.pointOf(ghost->spot()), std::max(camera.tileSide() * 0.9F, 14.0F),
                  mix(canvas[Ink::Floor], colour, 0.75));
}

/// A tile's own cross shows only on bare floor, and only once. The other dead ends get a tag in its corner.
void drawHiddenDeadEnds(Canvas& canvas, const Camera& camera, const Play& play, Rect map) {
    if (play.board().isPlain() || camera.tileSide() < 8) return;
    const Grid& grid = play.board().grid();
    const float side = std::clamp(camera.tileSide() * 0.4F, 11.0F, 24.0F);
    camera.forEachCellIn(map, [&](Cell cell) {
        const int count = play.hint()->deadEndsOn(grid.index(cell));
        const bool isCrossed = (grid.at(cell) == Tile::Floor || grid.at(cell) == Tile::Ice) &&
                               !play.pursuer() &&
                               !play.scene().overlay->has(
                                   grid.index(cell), decal::links(Line::Route) | decal::links(Line::Thread));
        if (count == 0 || (count == 1 && isCrossed)) return;
        const TextStyle style{.size = side * 0.7F, .ink = Ink::Page, .face = Face::Bold, .isOnTile = true};
        const std::string times = count > 1 ? std::to_string(count) : "";
        const float width = side + (count > 1 ? canvas.widthOf(times, style) + 3 : 0);
        const Rect tile = camera.rectOf(cell, cell);
        Rect tag{tile.right() - width, tile.y, width, side};
        canvas.rounded(tag, side / 2, canvas[Ink::DeadEnd]);
        canvas.sprite("dead-end", tag.takeLeft(side).centre(), side * 1.6F, canvas[Ink::Page]);
        if (count > 1) canvas.text(times, tag, style);
    });
}

std::array<std::vector<Cell>, keyKinds> keysOf(const Board& board) {
    constexpr std::size_t mostOfAKind = 64;
    std::array<std::vector<Cell>, keyKinds> keys;
    const auto tiles = board.grid().tiles();
    for (TileIndex tile = 0; board.keys() != 0 && tile < tiles.size(); ++tile) {
        if (isKey(tiles[tile]) && keys[kindOf(tiles[tile])].size() < mostOfAKind)
            keys[kindOf(tiles[tile])].push_back(board.grid().cell(tile));
    }
    return keys;
}

/// The solver in a hint, and where the Minotaur is in its search.
void drawSearcher(Canvas& canvas, const Camera& camera, const Play& play) {
    if (play.pursuer()) drawMinotaurGhost(canvas, camera, poseAt(play.board(), play.hint()->solver()).spot);
    drawSolver(canvas, camera, play.hint()->solverPose());
}

/// The Minotaur, over what explains his steps.
void drawHunt(Canvas& canvas, const Camera& camera, const Play& play, const PlayMap::Extras& extras) {
    const Pursuer& pursuer = *play.pursuer();
    const Board& board = play.board();
    const auto& explained = pursuer.caught() ? pursuer.caught() : extras.planned;
    if (explained && (explained->works() || explained->isCaught()) && !pursuer.prey()) {
        drawChase(canvas, camera, board, *explained);
        drawMinotaurGhost(canvas, camera, spotOf(board.grid().cell(explained->chase[1])));
    }
    MinotaurPose pose = pursuer.pose();
    pose.watched = pursuer.prey().value_or(play.walker().spot());
    drawMinotaur(canvas, camera, pose);
    if (extras.forecast && !pursuer.prey() && !play.walker().isMoving())
        drawForecast(canvas, camera, board, play.run().position());
}

}  // namespace

void PlayMap::draw(Canvas& canvas, Rect rect, const Play& play, const Extras& extras) {
    const Board& board = play.board();
    if (const Spot now = play.walker().spot(); std::exchange(ball_, now) != now) isDragged_ = false;
    if (!isDragged_) camera().centreOn(ball_);
    map_.draw(canvas, rect, play.scene());
    if (!canvas.isPainting()) return;

    // Glows may spill a little over the edge of a level that fits.
    const Canvas::Clip clip(canvas, camera().showsAll() ? rect.inset(-12) : rect);
    minimapFrame_ = {};
    if (!camera().showsAll()) drawMinimap(canvas, rect, play);
    drawExits(canvas, camera(), board.exits(), board.cell(play.run().position()), rect);
    const auto& hint = play.hint();
    if (hint) {
        for (const auto& [from, to] : hint->takenUp())
            drawStrand(canvas, camera(), from, to, canvas[Ink::DeadEnd]);
    }
    drawShake(canvas, camera(), play.shake());
    if (!play.isSearching()) drawAdvice(canvas, camera(), play);
    drawSegments(canvas, camera(), extras.plan, mix(canvas[Ink::Player], canvas[Ink::Floor], 0.4));

    if (const auto rival = play.rival(); rival && extras.rival && !hint) drawSolver(canvas, camera(), *rival);
    const auto prey = play.pursuer() ? play.pursuer()->prey() : std::nullopt;
    BallPose pose = play.ball();
    pose.stance.spot = prey.value_or(pose.stance.spot);
    drawLooseEnd(canvas, camera(), play.walker(), board.hasSolidThread());
    drawBall(canvas, camera(), pose);
    if (play.isSearching()) drawSearcher(canvas, camera(), play);
    if (play.pursuer()) drawHunt(canvas, camera(), play, extras);
    if (hint && !board.hasSolidThread()) drawHiddenDeadEnds(canvas, camera(), play, rect);
    if (!camera().showsAll()) pointToWhatIsOutOfView(canvas, rect, play);
    // Winding back looks like walking back, so it is spelled out.
    if (!play.isSearching() && play.isAdvisedBack()) drawWindBack(canvas, camera(), ball_);
    if (extras.barred) drawRefusal(canvas, camera(), ball_, *extras.barred);
    drawWin(canvas, camera(), board.cell(play.run().position()), play.reactions().win().share());
}

void PlayMap::invalidate() {
    map_.invalidate();
    minimap_.invalidate();
    keys_.reset();
    isDragged_ = false;
}

bool PlayMap::drag(const Pointer& pointer) {
    if (pointer.kind == Pointer::Kind::Wheel && !pointer.isTouch) return false;
    const bool hasMoved = drag_.handle(camera(), pointer, false);
    isDragged_ |= hasMoved;
    return hasMoved;
}

void PlayMap::pointToWhatIsOutOfView(Canvas& canvas, Rect rect, const Play& play) {
    const Grid& grid = play.board().grid();
    if (!keys_) keys_ = keysOf(play.board());
    const Spot middle = camera().spotAt(rect.centre());
    const auto distance = [&](Cell key) { return std::hypot(key.row - middle.row, key.col - middle.col); };
    for (int kind = 0; kind < keyKinds; ++kind) {
        std::vector<Cell> known = (*keys_)[kind];
        std::erase_if(known, [&](Cell key) { return !play.isOnMap(grid.index(key)); });
        if (!known.empty() && (play.scene().keys & keyOf(keyTile(kind))) == 0)
            pointTo(canvas, camera(), rect, middle, spotOf(std::ranges::min(known, {}, distance)),
                    keySprite(kind), keyInk(kind));
    }
    if (play.isSearching())
        pointTo(canvas, camera(), rect, middle, play.hint()->solverPose().stance.spot, "solver", Ink::Solver);
    // A hint's route begins at the ball.
    pointTo(canvas, camera(), rect, middle, ball_, "ball", Ink::Player);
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
