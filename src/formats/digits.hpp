#pragma once

#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "maze/board.hpp"

namespace clew {

/// A board as the classic programs read it: 0 floor, 1 wall and 2 exit, with spaces between. Where that
/// would not read back as the same level, returns what would be lost.
tl::expected<std::string, std::vector<std::string>> writeDigits(const Board& board);

}  // namespace clew
