#pragma once

#include <vector>

#include "game/play/play.hpp"

namespace clew {

/// The moves that set off in a direction and follow the passage to the next fork, dead end or special tile.
/// They never turn back.
std::vector<Action> runToFork(const Board& board, Position from, Direction direction);

/// The moves to a tile over known ground; none if there is no such way. Ground is known where the player
/// has stood, where a hint leads, where the light has fallen in a blind run, close to the ball and along each
/// passage from it. The rest of a level does not count, or one click would solve it. With the Minotaur,
/// neither this nor a run goes past a real choice.
std::vector<Action> walkTo(const Play& play, Cell target);

}  // namespace clew
