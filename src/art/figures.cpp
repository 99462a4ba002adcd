#include "art/figures.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace clew {
namespace {

double toNearest(double value, double step) {
    return std::round(value / step) * step;
}

/// So far from the middle, that way.
Placement shifted(Spot way, double distance) {
    return {Art::spriteMiddle + distance * way.col, Art::spriteMiddle + distance * way.row};
}

}  // namespace

std::string ballFigure(const Art& art, const BallPose& pose) {
    const Colour yarn = art[Ink::Player];
    // The yarn rolls, clockwise to the right and down, while the light on it stays.
    const auto [row, col] = pose.stance.spot;
    const int angle = static_cast<int>(toNearest((row + col + 1) * 120, 30)) % 360;
    const std::string ball =
        placed(art.sprite("ball-yarn", yarn), {.angle = angle}) + art.sprite("ball-light", yarn);
    const double squash = toNearest(pose.squash, 0.25);
    Placement squashed{.across = 1 - deepestSquash * squash, .down = 1 + deepestSquash / 2 * squash};
    if (pose.against == Direction::Up || pose.against == Direction::Down)
        std::swap(squashed.across, squashed.down);
    return placed(art.sprite("figure-shadow", yarn) + ball, squashed);
}

std::string solverFigure(const Art& art, const SolverPose& pose) {
    const Colour colour = art[pose.isDismayed ? Ink::DeadEnd : Ink::Solver];
    const Spot gaze = pose.gaze ? spotOf(neighbour({}, *pose.gaze)) : Spot();
    Placement body = shifted(gaze, 1.5);
    body.scale = 0.9;
    if (pose.isDismayed) body.down = 0.88;
    return art.sprite("figure-shadow", colour) +
           placed(art.sprite("solver-body", colour) +
                      (pose.isDismayed ? art.sprite("solver-dismay", colour)
                                       : placed(art.sprite("solver-eyes", colour), shifted(gaze, 4))),
                  body);
}

std::string minotaurFigure(const Art& art, const MinotaurPose& pose) {
    const Colour hide = art[Ink::Minotaur];
    const Spot watched = pose.watched.value_or(Spot{pose.spot.row + 1, pose.spot.col});
    const double sight =
        toNearest(std::atan2(watched.row - pose.spot.row, watched.col - pose.spot.col), std::numbers::pi / 6);
    std::string head =
        art.sprite("minotaur-head", hide) +
        placed(art.sprite("minotaur-pupils", hide), shifted({std::sin(sight), std::cos(sight)}, 1.2)) +
        art.sprite("minotaur-brows", hide);
    // His breath grows from his nostrils, which are 7 below his middle.
    if (const double breath = toNearest(pose.snort, 0.25); breath > 0)
        head += placed(art.sprite("minotaur-snort", hide),
                       {.y = Art::spriteMiddle + 7 * (1 - breath), .scale = breath});
    return art.sprite("figure-shadow", hide) +
           placed(head, {.scale = pose.rages ? 1.1 : 1, .angle = 8 * neighbour({}, pose.facing).col});
}

}  // namespace clew
