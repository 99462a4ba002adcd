#pragma once

#include "ui/screens/editor/editor_map.hpp"

namespace clew {

/// The level's counts, then its problems, then the facts about it, as far as there is room.
void composeInsight(Ui& ui, Rect rect, Document& document, EditorMap& map);

/// Chooses what the map shows.
void composeInsightTabs(Ui& ui, Rect& row, const Header& header, EditorMap& map);

/// Where there is no room for all of it: the first problem, or else the counts.
void drawInsightLine(Canvas& canvas, Rect row, const Header& header, const Lint& lint);

}  // namespace clew
