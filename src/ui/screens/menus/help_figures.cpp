#include "ui/screens/menus/help_figures.hpp"

#include <array>
#include <utility>

#include "game/view/playback.hpp"
#include "import/reader.hpp"
#include "ui/screens/build/build_map.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/screens/map/minotaur_drawing.hpp"

namespace clew {

HelpPicture::HelpPicture(std::string_view level, const std::vector<Direction>& walk)
    : board_(readLevelText(level, {}).takeBoard().value()),
      overlay_(std::make_unique<Overlay>(board_.grid())) {
    Trail trail(board_, *overlay_, Line::Thread);
    for (const Direction way : walk) {
        move_ = board_.move(move_ ? move_->to : board_.start(), way);
        if (board_.hasSolidThread()) trail.extend({move_->from, way});
    }
}

HelpPicture::HelpPicture(std::string_view level, Build walls)
    : board_(readLevelText(level, {}).takeBoard().value()),
      overlay_(std::make_unique<Overlay>(board_.grid())),
      walls_(std::move(walls)) {
    const Board changed = built(board_, walls_);
    showingSolution(changed, *overlay_).finish();
    solverSteps_ = solving(changed, changed.header().strategy).finish().steps;
}

void HelpPicture::draw(Canvas& canvas, Rect rect) {
    map_.draw(canvas, rect, sceneOf(board_, overlay_.get(), board_.start()));
    const Camera& camera = map_.camera();
    for (const Cell wall : walls_) drawBuiltWall(canvas, camera, wall, canvas[Ink::Player]);
    if (!move_) return drawSolver(canvas, camera, {{spotOf(board_.cell(board_.start()))}});

    const Segment segment = segmentOf(board_, {RunStep::Kind::Unrolls, *move_});
    if (!board_.hasSolidThread()) {
        drawMinotaurGhost(canvas, camera, spotOf(board_.minotaur(move_->from)));
        drawSegments(canvas, camera, std::array{segment}, canvas[Ink::Player]);
        drawChase(canvas, camera, board_, *move_);
    }
    drawBall(canvas, camera, {{spotOf(segment.to)}});
    if (board_.hasMinotaur()) drawMinotaur(canvas, camera, poseAt(board_, move_->to));
}

}  // namespace clew
