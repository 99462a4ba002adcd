#pragma once

#include "maze/strategy.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

// Controls for a level's header fields, which several screens offer.

void lightChooser(Ui& ui, Rect rect, std::optional<int> light, std::function<void(std::optional<int>)> set);
void orderChooser(Ui& ui, Rect rect, Strategy strategy, std::function<void(Strategy)> set);
void peekToggle(Ui& ui, Rect rect, Strategy strategy, std::function<void(Strategy)> set);

}  // namespace clew
