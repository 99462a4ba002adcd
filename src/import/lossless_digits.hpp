#pragma once

#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "maze/board.hpp"

namespace clew {

/// A board as digits. Where those would not read back as the same level, returns what would be lost.
tl::expected<std::string, std::vector<std::string>> writeDigits(const Board& board);

}  // namespace clew
