#pragma once

#include <cstddef>
#include <string>

#include "base/text.hpp"

namespace clew {

/// A number with its thousands apart: "12,345".
std::string grouped(std::size_t number);

/// The text with a capital first letter.
std::string capitalised(std::string text);

/// A diagnostic's message as a sentence of its own.
std::string asSentence(std::string message);
/// One of two whole wordings, with the count in place of `{}`.
std::string plural(std::size_t count, std::string_view one, std::string_view many);

}  // namespace clew
