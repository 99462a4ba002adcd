#pragma once

#include "import/text/outline.hpp"

namespace clew {

/// Makes a level of an outline's rows, and leaves it in `reading` with all that was learned on the way.
/// With a `doubt`, no start or exit is assumed, and that is given as the reason.
void readOutline(Outline outline, Reporter& reporter, const ReadOptions& options, Reading& reading,
                 std::string_view doubt = {});

}  // namespace clew
