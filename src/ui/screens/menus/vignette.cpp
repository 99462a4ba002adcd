#include "ui/screens/menus/vignette.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "game/view/trail.hpp"
#include "generators/generate.hpp"
#include "maze/breadth_first.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/screens/map/minotaur_drawing.hpp"

namespace clew {

Vignette::Vignette(const Recipe& recipe, std::size_t movesLeft, bool hasMinotaur)
    : board_(Board::make(generating(recipe).finish().value()).value()),
      overlay_(board_.grid()),
      ball_(board_.start()) {
    const Flood flood = flooding(board_).finish();
    Trail thread(board_, overlay_, Line::Thread);
    for (const Direction move : std::span(*flood.route).first(flood.route->size() - movesLeft))
        thread.extend({std::exchange(ball_, board_.retrace(ball_, move)), move});
    for (const Position position : flood.reached) {
        const bool isDeadEnd =
            board_.grid()[board_.tile(position)] == Tile::Floor && overlay_[board_.tile(position)] == 0 &&
            std::ranges::count_if(allDirections,
                                  [&](Direction way) { return board_.move(position, way).works(); }) == 1;
        if (hasMinotaur && isDeadEnd && !minotaur_) minotaur_ = board_.cell(position);
    }
}

void Vignette::draw(Canvas& canvas, Rect rect) {
    map_.draw(canvas, rect, {.grid = &board_.grid(), .overlay = &overlay_});
    drawExits(canvas, map_.camera(), board_.exits(), {}, rect);
    drawBall(canvas, map_.camera(), board_, ball_);
    if (minotaur_)
        drawMinotaur(canvas, map_.camera(),
                     {.spot = spotOf(*minotaur_), .watched = spotOf(board_.cell(ball_))});
}

}  // namespace clew
