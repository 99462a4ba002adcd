#pragma once

#include "game/editor/workbench.hpp"
#include "ui/widgets/ui.hpp"

namespace clew {

/// Every tool and tile, with tooltips that give their keys.
void composePalette(Ui& ui, Rect rect, Workbench& bench);

/// Chooses a tool or tile by its key. Returns whether the press was one.
bool chooseByKey(Workbench& bench, const Press& press);

/// Such as "Key a" or "Arrow left".
std::string nameOf(Tile tile);

}  // namespace clew
