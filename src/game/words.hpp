#pragma once

#include <cstddef>
#include <string>

#include "formats/text.hpp"

namespace clew {

/// A number with its thousands apart: "12,345".
std::string grouped(std::size_t number);

/// The text with a capital first letter.
std::string capitalised(std::string text);

}  // namespace clew
