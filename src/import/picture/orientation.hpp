#pragma once

#include <string_view>

#include "import/picture/bitmap.hpp"

namespace clew {

/// A camera stores its pixels as the sensor lay, and notes in the `jpeg` how to turn them.
Bitmap upright(const Bitmap& stored, std::string_view jpeg);

}  // namespace clew
