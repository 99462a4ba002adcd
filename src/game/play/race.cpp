#include "game/play/race.hpp"

#include <cmath>

#include "game/play/segments.hpp"
#include "game/view/lantern.hpp"

namespace clew {
namespace {

constexpr double mostStepsInAFrame = 100'000;

/// A route that is shorter than the player's, and a shortest one, would give the third star away.
std::optional<Line> lineOfSolver(const Puzzle& puzzle, std::size_t steps) {
    const bool givesAway =
        puzzle.trace.solution.route.size() == puzzle.par.shortest && steps != puzzle.par.shortest;
    return givesAway ? std::nullopt : std::optional(Line::Route);
}

}  // namespace

Task<std::unique_ptr<Race>> Race::making(PuzzlePtr puzzle, std::string moves, std::size_t score,
                                         std::string seen) {
    co_return std::make_unique<Race>(std::move(puzzle), moves, score, seen);
}

Race::Race(PuzzlePtr puzzle, std::string_view moves, std::size_t score, std::string_view seen)
    : puzzle_(std::move(puzzle)),
      steps_(stepsOf(moves)),
      score_(score),
      overlays_{Overlay(puzzle_->board.grid()), Overlay(puzzle_->board.grid())},
      run_(puzzle_->board),
      trail_(puzzle_->board, overlays_[Player], Line::Thread),
      solver_(puzzle_->board, puzzle_->trace),
      search_(puzzle_->board, solver_, overlays_[Solver], lineOfSolver(*puzzle_, steps_.size())) {
    for (Overlay& overlay : overlays_) Lantern(puzzle_->board, overlay).recall(seen);
}

void Race::runTo(double time) {
    time_ = std::clamp(std::min(time, time_ + mostStepsInAFrame), time_, static_cast<double>(length()));
    const auto whole = static_cast<std::size_t>(time_);
    search_.seek(whole);
    while (run_.steps() < steps_.size() && delay() + run_.steps() < whole) {
        const auto [kind, move] = run_.step(static_cast<Action>(steps_[run_.steps()])).value();
        // Every step leaves its line, but a solid one must be true.
        const bool takesUp = kind == RunStep::Kind::WindsBack && puzzle_->board.hasSolidThread();
        takesUp ? trail_.shortenTo(trail_.length() - 1) : trail_.extend({move.from, move.direction});
    }
}

BallPose Race::ball(double share) const {
    const Board& board = puzzle_->board;
    const Cell here = board.cell(run_.position());
    const Cell next =
        share > 0 ? segmentsOf(board, run_, std::array{static_cast<Action>(steps_[run_.steps()])})[0].to
                  : here;
    const bool isStraight = here.row == next.row || here.col == next.col;
    return {stanceAt(board.grid(), between(spotOf(here), spotOf(next), isStraight ? share : 0))};
}

Race::Lane Race::lane(Side side) const {
    const Board& board = puzzle_->board;
    const std::size_t total = side == Player ? score_ : solver_.length();
    const std::size_t count = std::min(static_cast<std::size_t>(time_), total);
    const Position position = side == Player ? run_.position() : solver_.stack().back();
    const bool isDark = board.header().light.has_value();
    const double share = time_ - std::floor(time_);

    Scene scene = sceneOf(board, &overlays_[side], position, isDark);
    if (count == total) scene.motion.slack = 0;
    return {scene,
            side == Player ? Pose(ball(count < total && count >= delay() ? share : 0))
                           : solverPoseAt(solver_, share),
            position,
            count,
            count == total,
            !isDark || overlays_[side].has(board.tile(position), decal::light)};
}

}  // namespace clew
