#pragma once

#include <string>

namespace clew {

/// Text in any script as it is compared: in one case, with each accent apart from its letter.
std::string caseless(const std::string& text);

}  // namespace clew
