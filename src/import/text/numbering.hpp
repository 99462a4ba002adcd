#pragma once

#include <string_view>
#include <vector>

namespace clew {

/// Takes off the numbers that a program prints before a grid's rows, and with them any above its columns.
/// Returns whether there were some.
bool dropNumbering(std::vector<std::string_view>& lines);

}  // namespace clew
