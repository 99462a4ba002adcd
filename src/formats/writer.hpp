#pragma once

#include <string>

#include "maze/level.hpp"

namespace clew {

/// Any level, finished or not, in Clew's notation. It reads back the same, except that a header's text is
/// put on one line and loses the spaces around it.
std::string writeLevel(const Level& level);

/// The rows alone, each ending in a newline.
std::string writeGrid(const Grid& grid);

}  // namespace clew
