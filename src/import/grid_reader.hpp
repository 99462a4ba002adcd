#pragma once

#include "import/text/outline.hpp"

namespace clew {

/// Makes a level of an outline's rows, and leaves it in `reading` with all that was learned on the way.
void readOutline(Outline outline, Reporter& reporter, const ReadOptions& options, Reading& reading);

}  // namespace clew
