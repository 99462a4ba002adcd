#pragma once

#include <string>
#include <string_view>

#include "import/reader.hpp"

namespace clew::test {

/// The playable level in a text, as its rows with `/` between them; or else "refused: " and the messages.
std::string rowsIn(std::string_view text, const ReadOptions& options = {});

/// All that reading says about a text, which it calls "f".
std::string messagesFor(std::string_view text, const ReadOptions& options = {});

/// The same, provided that the text is refused.
std::string refusalOf(std::string_view text, const ReadOptions& options = {});

std::string repeated(std::string_view text, std::size_t times);

}  // namespace clew::test
