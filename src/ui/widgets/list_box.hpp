#pragma once

#include <functional>
#include <string>

#include "ui/widgets/ui.hpp"

namespace clew {

struct ListState {
    int selected = 0;
    /// The top row shown.
    int first = 0;
};

/// A scrolling list that draws only the rows in view.
struct ListBox {
    std::string id;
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
