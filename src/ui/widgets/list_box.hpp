#pragma once

#include <functional>
#include <string>

#include "ui/widgets/ui.hpp"

namespace clew {

struct ListState {
    int selected = 0;
    /// The top row shown.
    int first = 0;
    /// Where a finger came down, in rows from the top of the list, and whether it has scrolled since.
    float grip = 0;
    bool isScrolling = false;
    /// Has the list scroll to the selected row, once.
    bool revealsSelected = false;
};

/// A scrolling list that draws only the rows in view.
struct ListBox {
    std::string id;
    /// For a screen reader.
    std::string label;
    int count = 0;
    float rowHeight = 34;
    std::function<void(int index, Rect row)> drawRow;
    /// When the keys or a click choose a row.
    std::function<void(int index)> onSelect;
    /// For Enter, or a click.
    std::function<void(int index)> onOpen;
};

void listBox(Ui& ui, Rect rect, ListState& state, const ListBox& list);

}  // namespace clew
