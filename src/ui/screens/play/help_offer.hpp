#pragma once

#include "game/play/walk_session.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// Asks for a hint or a nudge. Before the first, a dialog says all that it will cost.
void askForHelp(Context& context, WalkSession& session, Action kind);

}  // namespace clew
