#pragma once

#include "game/editor/workbench.hpp"
#include "ui/widgets/ui.hpp"

namespace clew {

/// Every tool and tile, with tooltips that give their keys.
void composePalette(Ui& ui, Rect rect, Workbench& bench);

/// Such as "Key a" or "Arrow left".
std::string nameOf(Tile tile);

}  // namespace clew
