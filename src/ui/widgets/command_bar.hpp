#pragma once

#include <span>
#include <string_view>

#include "ui/widgets/ui.hpp"

namespace clew {

/// How a command's entry differs from the table's just now.
struct BarChange {
    Command command;
    std::string_view label;
    bool isLeftOut = false;
    std::string_view tip;
    /// While it is left out, a row of buttons keeps its place free, so that none moves under a finger.
    bool joinsLater = false;
};

/// The keys and what they do. Clicking one that the screen has offered does the same.
void commandBar(Ui& ui, Rect row, BarSet bar, std::span<const BarChange> changes = {});
/// The same under a level, cut from the bottom of `page`. In a narrow window it is buttons.
void levelBar(Ui& ui, Rect& page, BarSet bar, std::span<const BarChange> changes);

/// Cut from the left of `row`.
void keyCap(Canvas& canvas, Rect& row, std::string_view key);

}  // namespace clew
