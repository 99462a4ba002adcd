#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace clew {

/// Draws a maze of hex wall codes in Clew's symbols, or says what is wrong with it. Empty for any other text.
/// See docs/level-format.md.
std::optional<tl::expected<std::string, std::string>> drawWallCodes(std::string_view text);

}  // namespace clew
