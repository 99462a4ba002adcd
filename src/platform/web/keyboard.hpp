#pragma once

#include <string_view>

#include "platform/keyboard.hpp"

namespace clew {

/// By a `KeyboardEvent.code`. `Nowhere` for a modifier, or a key that the game has no use for.
KeyPlace placeWithCode(std::string_view code);

}  // namespace clew
