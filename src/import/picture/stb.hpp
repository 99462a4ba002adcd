#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace clew {

// What a PNG chunk needs, from the stb library.

std::string deflated(std::string_view bytes);
/// Empty unless it comes to exactly `size` bytes.
std::optional<std::string> inflated(std::string_view bytes, int size);
std::uint32_t crcOf(std::string_view bytes);

}  // namespace clew
