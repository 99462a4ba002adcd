#pragma once

#include "ui/screens/editor/editor_map.hpp"

namespace clew {

/// The level's header fields, and under them what the solver and the checks make of it.
void composeDetails(Ui& ui, Rect rect, Document& document, EditorMap& map);

}  // namespace clew
