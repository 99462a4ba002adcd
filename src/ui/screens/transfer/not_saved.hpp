#pragma once

#include "ui/widgets/ui.hpp"

namespace clew {

class Context;

// What the user is told for as long as the disk or the browser refuses to save.

inline constexpr float notSavedSignHeight = 44;

/// A press on it exports the progress.
void notSavedSign(Ui& ui, Rect strip, Context& context);
/// Ends the game, once the user has agreed to lose whatever is not saved.
void askToQuit(Context& context);

}  // namespace clew
