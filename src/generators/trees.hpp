#pragma once

#include "generators/lattice.hpp"

namespace clew {

// Each of these links an empty lattice into a tree: one way from any node to any other.

/// Walks at random, and backs up when it is boxed in.
void linkByBacktracking(Lattice& lattice, Dice& dice, Stage stage);
/// Takes the possible links in random order, and keeps those that join two separate parts.
void linkByKruskal(Lattice& lattice, Dice& dice, Stage stage);
/// Grows from one node, at a random place on its rim each time.
void linkByPrim(Lattice& lattice, Dice& dice, Stage stage);
/// Wanders from each node until it meets the tree, and adds that walk without its loops. Every tree is
/// equally likely, except on a long strip, where that is only nearly so.
void linkByWilson(Lattice& lattice, Dice& dice, Stage stage);
/// Cuts the lattice in two, links the halves once, and does the same to each.
void linkByDivision(Lattice& lattice, Dice& dice, Stage stage);

}  // namespace clew
