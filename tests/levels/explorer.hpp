#pragma once

#include <cstddef>

#include "maze/run.hpp"

namespace clew::test {

/// Plays a dark level knowing only what a player knows: where the exits are, and the tiles seen so far. It
/// hopes that unseen tiles are floor, and takes the shortest way out on that map; `ties` settles which.
/// Where doors shut every way, it looks at the nearest unseen tile. It gives up after `patience` steps.
Run explore(const Board& board, const Order& ties, std::size_t patience);

}  // namespace clew::test
