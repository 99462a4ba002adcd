#include "generators/lattice.hpp"

#include <bit>

namespace clew {

Lattice::Lattice(int rows, int cols)
    : rows_(rows),
      cols_(cols),
      offsets_{-cols, cols, -1, 1},
      nodes_(static_cast<std::size_t>(rows) * cols, everyDirection << waysShift) {
    const auto close = [&](Cell cell, Direction way) { nodes_[node(cell)] &= ~(bitOf(way) << waysShift); };
    for (int col = 0; col < cols; ++col) {
        close({0, col}, Direction::Up);
        close({rows - 1, col}, Direction::Down);
    }
    for (int row = 0; row < rows; ++row) {
        close({row, 0}, Direction::Left);
        close({row, cols - 1}, Direction::Right);
    }
}

Task<> addLoops(Lattice& lattice, int percent, Dice& dice) {
    Pacer pacer;
    for (Lattice::Node node = 0; node < lattice.size() && percent > 0; ++node) {
        if (pacer.isDue()) co_yield Progress{node, lattice.size()};
        if (std::has_single_bit(lattice.links(node)) && dice.chance(percent)) {
            lattice.link(node, dice.among(lattice.ways(node) & ~lattice.links(node)));
        }
    }
}

}  // namespace clew
