#pragma once

#include "generators/lattice.hpp"

namespace clew {

// Each of these links an empty lattice into a tree: one way from any node to any other.

/// Walks at random, and backs up when it is boxed in.
Task<> linkByBacktracking(Lattice& lattice, Dice& dice);
/// Takes the possible links in random order, and keeps those that join two separate parts.
Task<> linkByKruskal(Lattice& lattice, Dice& dice);
/// Grows from one node, at a random place on its rim each time.
Task<> linkByPrim(Lattice& lattice, Dice& dice);
/// Wanders from each node until it meets the tree, and adds that walk without its loops. Every tree is
/// equally likely, except on a long strip, where that is only nearly so.
Task<> linkByWilson(Lattice& lattice, Dice& dice);
/// Cuts the lattice in two, links the halves once, and does the same to each.
Task<> linkByDivision(Lattice& lattice, Dice& dice);

}  // namespace clew
