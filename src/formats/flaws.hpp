#pragma once

#include "formats/diagnostic.hpp"
#include "maze/board.hpp"

namespace clew {

/// Why a level cannot be played, in words.
Remark describe(const Flaw& flaw, const Grid& grid);

}  // namespace clew
