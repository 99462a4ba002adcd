#pragma once

#include "generators/lattice.hpp"
#include "maze/grid.hpp"

namespace clew {

// Each of these carves a lattice out of a grid of solid wall. The grid is shared out into one plot for each
// node, with a line of wall between plots. The floor comes out connected, and the outer wall stays whole.

/// A tile for each node, and straight corridors. An even side gets one thicker wall, in the middle.
Task<> carveCorridors(Grid& grid, const Lattice& lattice, Dice& dice);
/// A rectangle in most plots, and straight passages.
Task<> carveRooms(Grid& grid, const Lattice& lattice, Dice& dice);
/// Crooked tunnels, worn wider at random.
Task<> carveCaves(Grid& grid, const Lattice& lattice, Dice& dice);

}  // namespace clew
