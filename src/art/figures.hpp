#pragma once

#include <string>

#include "art/art.hpp"
#include "game/view/poses.hpp"

namespace clew {

// A character in a pose, as SVG elements around a sprite's box. Each goes by a few steps of turning and
// squashing, so that few different drawings are ever made.

std::string ballFigure(const Art& art, const BallPose& pose);
std::string solverFigure(const Art& art, const SolverPose& pose);
std::string minotaurFigure(const Art& art, const MinotaurPose& pose);

/// How much of its width a ball loses when it is squashed as far as it goes.
inline constexpr double deepestSquash = 0.28;

}  // namespace clew
