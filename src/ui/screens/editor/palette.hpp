#pragma once

#include "game/editor/workbench.hpp"
#include "ui/widgets/ui.hpp"

namespace clew {

/// Every tool and tile, with tooltips that give their keys.
void composePalette(Ui& ui, Rect rect, Workbench& bench);

/// Such as "Key a" or "Arrow left".
std::string nameOf(Tile tile);

/// For fingers: all of it, in as many columns as fit.
void composeTouchPalette(Ui& ui, Rect rect, Workbench& bench);
/// What is used most, in six places: five tiles, and the tool, which opens the rest.
void composeQuickPalette(Ui& ui, Rect rect, int columns, Workbench& bench, Callback openAll);

}  // namespace clew
