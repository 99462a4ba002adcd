#pragma once

#include "generators/lattice.hpp"
#include "maze/grid.hpp"

namespace clew {

// Each of these carves a lattice out of a grid of solid wall. The grid is shared out into one plot for each
// node, with a line of wall between plots. The floor comes out connected, and the outer wall stays whole.

/// A tile for each node, and straight corridors. An even side gets one thicker wall, in the middle.
void carveCorridors(Grid& grid, const Lattice& lattice, Dice& dice, Stage stage);
/// A rectangle in most plots, and straight passages.
void carveRooms(Grid& grid, const Lattice& lattice, Dice& dice, Stage stage);
/// Crooked tunnels, worn wider at random.
void carveCaves(Grid& grid, const Lattice& lattice, Dice& dice, Stage stage);

}  // namespace clew
