#pragma once

#include <string_view>

#include "formats/outline.hpp"
#include "formats/reporter.hpp"

namespace clew {

/// Whether a line begins an array in C, Java, Python or JSON, or its declaration.
bool opensArray(std::string_view line);

/// Finds the rows in the `code` that begins there: the innermost brackets, or else the strings.
bool outlineArray(std::string_view code, Outline& outline, Reporter& reporter);

}  // namespace clew
