#pragma once

#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "maze/build.hpp"

namespace clew {

/// "3,4 5,6".
std::string writeBuild(const Build& walls);

/// Reads such a text, or says why it is no build that the board allows.
tl::expected<Build, std::string> readBuild(std::string_view text, const Board& board);

}  // namespace clew
