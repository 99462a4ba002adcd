#pragma once

#include "game/build/build_session.hpp"
#include "ui/draw/map_view.hpp"

namespace clew {

/// The map of a building level: the player's walls, the solver, and its last walk.
class BuildMap {
public:
    /// `cursor` is the tile that a wall would go on.
    void draw(Canvas& canvas, Rect rect, const BuildSession& session, std::optional<Cell> cursor);
    Camera& camera() { return map_.camera(); }

private:
    MapView map_;
    unsigned shownScene_ = 0;
};

void drawBuiltWall(Canvas& canvas, const Camera& camera, Cell cell, Colour colour);

}  // namespace clew
