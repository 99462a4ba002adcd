#pragma once

#include <optional>
#include <string>

#include "game/storage/settings.hpp"
#include "ui/platform/input.hpp"

namespace clew {

// Walking keys are bound by their place, so that WASD is the same shape on every layout. The others are
// bound by their letter. The arrows always walk.

std::optional<Control> controlFor(const Press& press, const KeyNames& keys);

/// What the control's key or button is called on this keyboard or controller.
std::string labelOf(Control control, const KeyNames& keys, bool controller);

/// Whether a key is free to be bound: the arrows, Esc and the like keep their meaning.
bool isBindable(const Press& press);

/// Binds the key. A control that had it gets this control's old key.
void bind(Control control, const Press& press, KeyNames& keys);

}  // namespace clew
