#pragma once

#include "game/play/walk_session.hpp"
#include "ui/screens/map/map_parts.hpp"

namespace clew {

struct Counts {
    std::size_t player;
    std::size_t solver;
};

/// Draws the top bar: the level's name, the two counts and the stars.
LevelLayout drawScoreBar(Canvas& canvas, const WalkSession& session, Counts counts);
/// The keys on their way from the map to their `row` of the bar.
void drawFlyingKeys(Canvas& canvas, const Camera& camera, Rect row, const Play& play);

}  // namespace clew
