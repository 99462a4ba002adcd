#pragma once

#include "game/editor/document.hpp"

namespace clew {

enum class Turn { LeftRight, TopBottom, Clockwise };

Direction turned(Direction direction, Turn turn);
/// An arrow turns too.
Tile turned(Tile tile, Turn turn);
/// `size` is the grid's before the turn.
Cell turned(Cell cell, Turn turn, GridSize size);
Grid turned(const Grid& grid, Turn turn);
/// The order turns with the grid, so the solver takes the same steps.
Level turned(Level level, Turn turn);

}  // namespace clew
