#pragma once

#include <optional>
#include <string_view>

#include "notation/remark.hpp"

namespace clew {

/// An error that says what a text seems to be, where that is something which Clew does not read.
std::optional<Remark> otherKindOf(std::string_view text);

/// The same for a text that has a JSON object's beginning. One that holds just a grid can be read all the
/// same.
std::optional<Remark> asJsonObject(std::string_view text);

}  // namespace clew
