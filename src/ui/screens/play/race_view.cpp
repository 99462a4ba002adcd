#include "ui/screens/play/race_view.hpp"

#include <algorithm>
#include <variant>

#include "base/overloaded.hpp"
#include "base/words.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/screens/map/minotaur_drawing.hpp"

namespace clew {
namespace {

constexpr Duration timeToGetSet{300};
constexpr Duration timeForARaceStep{190};
constexpr Duration longestRace{3500};

}  // namespace

RaceView::RaceView(Context& context, const Play& finished)
    : context_(context),
      puzzle_(finished.puzzle()),
      making_(context.workers.start(
          Race::making(puzzle_, finished.run().moves(), finished.run().score(), finished.seen()),
          [this](std::unique_ptr<Race> made) { race_ = std::move(made); })),
      isSkipped_(context.schedule.reducesMotion()) {
    making_.waitUpTo(Duration(15));
}

void RaceView::tick() {
    if (!race_ || race_->isOver()) return;
    const Time now = context_.schedule.now();
    if (!start_) start_ = now + timeToGetSet;
    const Duration length =
        std::min<Duration>(timeForARaceStep * static_cast<Duration::rep>(race_->length()), longestRace);
    race_->runTo(static_cast<double>(race_->length()) * (isSkipped_ ? 1 : fractionOf(*start_, length, now)));
    context_.schedule.animate();
}

void RaceView::draw(Canvas& canvas, Rect rect) {
    if (!race_) return;
    const Grid& grid = puzzle_->board.grid();
    const auto rows = static_cast<float>(grid.rows());
    const auto cols = static_cast<float>(grid.cols());
    const bool isAbreast = std::min(rect.width / 2 / cols, rect.height / rows) >=
                           std::min(rect.width / cols, rect.height / 2 / rows);
    // Small levels keep together in the middle.
    if (isAbreast)
        rect = rect.middle(std::min(rect.width, 2.2F * cols * rect.height / rows + 120), rect.height);
    for (const Race::Side side : {Race::Player, Race::Solver})
        drawLane(canvas, rect.cell(side, isAbreast ? 2 : 1, isAbreast ? 1 : 2, isAbreast ? 24 : 8), side);
}

void RaceView::drawLane(Canvas& canvas, Rect rect, Race::Side side) {
    const Race::Lane lane = race_->lane(side);
    const Ink ink = side == Race::Player ? Ink::Player : Ink::Solver;
    const Grid& grid = puzzle_->board.grid();
    rect.takeTop(30);
    maps_[side].draw(canvas, rect, lane.scene);
    const Camera& camera = maps_[side].camera();
    const TextStyle style{20, lane.isOut ? ink : Ink::Muted, Face::Bold};
    const Rect map = camera.rectOf({}, {grid.rows() - 1, grid.cols() - 1});
    Rect count =
        Rect::around({map.centre().x, map.y - 16}, 32 + canvas.widthOf(grouped(lane.count), style), 28);
    canvas.sprite(side == Race::Player ? "ball" : "solver", count.takeLeft(26, 6).centre(), 26, canvas[ink]);
    canvas.text(grouped(lane.count), count, style);

    const Canvas::Clip clip(canvas, rect);
    if (lane.isSeen)
        std::visit(Overloaded{[&](const BallPose& ball) { drawBall(canvas, camera, ball); },
                              [&](const SolverPose& solver) { drawSolver(canvas, camera, solver); }},
                   lane.runner);
    if (puzzle_->board.hasMinotaur()) drawMinotaur(canvas, camera, poseAt(puzzle_->board, lane.position));
}

}  // namespace clew
