#include "ui/widgets/list_box.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "ui/widgets/controls.hpp"

namespace clew {

namespace {

/// Keeps the row that a finger came down on under it. Returns whether the list moved.
bool dragToScroll(ListState& state, const Pointer& finger, float rowsDown) {
    if (finger.kind == Pointer::Kind::Down)
        state = {state.selected, state.first, static_cast<float>(state.first) + rowsDown};
    const auto first = static_cast<int>(std::lround(state.grip - rowsDown));
    if (finger.kind != Pointer::Kind::Move || first == state.first) return false;
    state.first = std::max(first, 0);
    return state.isScrolling = true;
}

}  // namespace

void listBox(Ui& ui, Rect rect, ListState& state, const ListBox& list) {
    Canvas& canvas = ui.canvas();
    const int rows = std::max(static_cast<int>(rect.height / list.rowHeight), 1);
    state.first = std::clamp(state.first, 0, std::max(list.count - rows, 0));
    if (list.count == 0) return;
    state.selected = std::min(state.selected, list.count - 1);
    if (std::exchange(state.revealsSelected, false))
        state.first = std::clamp(state.first, state.selected - rows + 1, state.selected);

    const auto select = [&state, list, rows](int index) {
        state.selected = std::clamp(index, 0, list.count - 1);
        state.first = std::clamp(state.first, state.selected - rows + 1, state.selected);
        if (list.onSelect) list.onSelect(state.selected);
    };
    const auto open = [&state, list] {
        if (list.onOpen) list.onOpen(state.selected);
    };
    const auto by = [&state, select](int step) {
        return [&state, select, step] { select(state.selected + step); };
    };
    std::vector<Offer> offers{{Command::PageUp, by(-rows)}, {Command::PageDown, by(rows)}};
    // At either end the arrows move on to the next widget.
    if (state.selected > 0) offers.push_back({Command::Up, by(-1)});
    if (state.selected < list.count - 1) offers.push_back({Command::Down, by(1)});
    const auto onPointer = [&state, select, open, list, rect, rows](const Pointer& pointer) {
        if (pointer.kind == Pointer::Kind::Wheel) state.first = std::max(state.first - 3 * pointer.wheel, 0);
        const int row = static_cast<int>((pointer.at.y - rect.y) / list.rowHeight);
        if (pointer.isTouch && dragToScroll(state, pointer, (pointer.at.y - rect.y) / list.rowHeight))
            return true;
        const bool picks = pointer.isTouch ? pointer.kind == Pointer::Kind::Up && !state.isScrolling
                                           : pointer.kind == Pointer::Kind::Down;
        if (picks && row >= 0 && row < rows && state.first + row < list.count) {
            select(state.first + row);
            open();
        }
        return false;
    };
    std::vector<WidgetPart> parts;
    Rect below = rect;
    for (int index = state.first; canvas.keepsWords && index < std::min(state.first + rows, list.count);
         ++index) {
        const auto pick = [select, open, index] {
            select(index);
            open();
        };
        parts.push_back({fmt::format("{}-{}", list.id, index), below.takeTop(list.rowHeight), pick, "",
                         index == state.selected});
    }
    const bool focused = ui.add({.id = list.id,
                                 .rect = rect,
                                 .activate = open,
                                 .offers = offers,
                                 .onPointer = onPointer,
                                 .purport = Purport::List,
                                 .label = list.label,
                                 .parts = std::move(parts)})
                             .focused;

    if (list.count > rows) {
        const Rect track = rect.takeRight(4, 8);
        const float share = track.height / static_cast<float>(list.count);
        const float height = std::max(share * static_cast<float>(rows), 16.0F);
        const float top =
            std::min(track.y + share * static_cast<float>(state.first), track.bottom() - height);
        canvas.rounded({track.x, top, track.width, height}, 2, canvas[Ink::Wall]);
    }
    for (int index = state.first; index < std::min(state.first + rows, list.count); ++index) {
        const Rect row = rect.takeTop(list.rowHeight).inset(0, 2);
        if (index == state.selected) surface(canvas, row, {false, focused}, canvas[Ink::Raised]);
        list.drawRow(index, row.inset(12, 0));
    }
}

}  // namespace clew
