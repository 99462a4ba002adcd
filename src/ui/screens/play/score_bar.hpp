#pragma once

#include "game/play/walk_session.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

struct Counts {
    std::size_t player;
    std::size_t solver;
};

/// Draws the top bar: the level's name, the two counts and the stars. Returns the rest of the window.
Rect drawScoreBar(Canvas& canvas, const WalkSession& session, Counts counts);

}  // namespace clew
