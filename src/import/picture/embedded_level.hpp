#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clew {

// A PNG that Clew draws carries its level's text. The chunk is marked unsafe to copy, so a program that edits
// the picture drops it.

std::string withEmbeddedLevel(std::string png, std::string_view level);
std::optional<std::string> embeddedLevelIn(std::string_view picture);

}  // namespace clew
