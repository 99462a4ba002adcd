#pragma once

#include <optional>

#include "game/view/scene.hpp"
#include "maze/cursor.hpp"

namespace clew {

// The three characters as they are drawn at one moment.

/// Where a character stands, and its size there out of 1.
struct Stance {
    Spot spot;
    double size = 1;
};

/// Whoever comes to an exit is seen further off, inside its arch.
Stance stanceAt(const Grid& grid, Spot spot);

struct BallPose {
    Stance stance;
    /// How hard it is pressed against what lies that way, from 0 to 1.
    double squash = 0;
    Direction against = Direction::Down;
};

struct SolverPose {
    /// The share of a step that it spends on looking about, before it moves.
    static constexpr double looking = 0.6;

    Stance stance;
    std::optional<Direction> gaze{};
    bool isDismayed = false;
};

/// The solver, `share` of the way through the cursor's next step. It looks each way that it tries, in its
/// order.
SolverPose solverPoseAt(const Cursor& cursor, double share);

struct MinotaurPose {
    Spot spot;
    Direction facing = Direction::Down;
    /// He strains at a wall, or has his prey.
    bool rages = false;
    /// What his eyes follow.
    std::optional<Spot> watched{};
    /// While he is stuck: how far his breath has come from his nostrils, up to 1.
    double snort = 0;
};

}  // namespace clew
