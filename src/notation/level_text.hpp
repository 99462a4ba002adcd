#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maze/level.hpp"

namespace clew {

/// Any level, finished or not, in Clew's notation. It reads back the same, except that a header's text is
/// put on one line and loses the spaces around it.
std::string writeLevel(const Level& level);

/// The level that `writeLevel` gives exactly this text for, if there is one. What people type goes through
/// the reader in import/, which forgives more and says what is wrong.
std::optional<Level> readWrittenLevel(std::string_view text);

/// The rows alone, each ending in a newline.
std::string writeGrid(const Grid& grid);

}  // namespace clew
