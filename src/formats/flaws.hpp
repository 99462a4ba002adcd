#pragma once

#include "formats/diagnostic.hpp"
#include "maze/flaw.hpp"

namespace clew {

/// Why a level cannot be played, in words.
Remark describe(const Flaw& flaw, const Level& level);

}  // namespace clew
