#pragma once

#include "maze/flaw.hpp"
#include "notation/remark.hpp"

namespace clew {

/// Why a level cannot be played, in words.
Remark describe(const Flaw& flaw, const Level& level);

}  // namespace clew
