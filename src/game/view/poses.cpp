#include "game/view/poses.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace clew {
namespace {

/// What the solver has yet to try where it stands, up to the way that it takes next, if any.
std::span<const Direction> waysTried(const Cursor& cursor) {
    const auto& steps = cursor.trace().steps;
    const Order& order = cursor.board().header().strategy.order;
    const auto placeOf = [&](Step step) { return std::ranges::find(order, step.move()); };
    const bool hasComeBack = cursor.played() > 0 && steps[cursor.played() - 1].kind() == Step::Kind::Pop;
    const auto* first = hasComeBack ? placeOf(steps[cursor.played() - 1]) + 1 : order.begin();
    const Step next = steps[cursor.played()];
    if (next.kind() != Step::Kind::Push) return {first, order.end()};
    return {std::min(first, placeOf(next)), placeOf(next) + 1};
}

}  // namespace

Stance stanceAt(const Grid& grid, Spot spot) {
    const Cell nearest{static_cast<int>(std::lround(spot.row)), static_cast<int>(std::lround(spot.col))};
    if (grid.at(nearest) != Tile::Exit) return {spot};
    const double inside = std::max(1 - 2 * std::hypot(spot.row - nearest.row, spot.col - nearest.col), 0.0);
    return {{spot.row + 0.13 * inside, spot.col}, 1 - 0.58 * inside};
}

SolverPose solverPoseAt(const Cursor& cursor, double share) {
    const Board& board = cursor.board();
    const auto stack = cursor.stack();
    const Spot here = spotOf(board.cell(stack.back()));
    if (cursor.atEnd())
        return {.stance = stanceAt(board.grid(), here), .isDismayed = !cursor.solution().solved};

    const Step next = cursor.trace().steps[cursor.played()];
    const bool pushes = next.kind() == Step::Kind::Push;
    if (share <= SolverPose::looking) {
        // With no way left, its last look is one of dismay.
        const auto ways = waysTried(cursor);
        const std::size_t looks = ways.size() + (pushes ? 0 : 1);
        const std::size_t look = std::min(
            static_cast<std::size_t>(share / SolverPose::looking * static_cast<double>(looks)), looks - 1);
        if (look == ways.size()) return {.stance = {here}, .isDismayed = true};
        return {{here}, ways[look]};
    }
    const Position from = stack[stack.size() - (pushes ? 1 : 2)];
    const Spot far = spotOf(board.grid().cell(board.move(from, next.move()).stop));
    const double gone = (share - SolverPose::looking) / (1 - SolverPose::looking);
    return {stanceAt(board.grid(), between(spotOf(board.cell(from)), far, pushes ? gone : 1 - gone)),
            pushes ? next.move() : opposite(next.move()), !pushes};
}

}  // namespace clew
