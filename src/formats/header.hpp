#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/source.hpp"
#include "maze/level.hpp"

namespace clew {

/// Says that the grid is in Clew's notation, whatever else it may look like.
inline constexpr std::string_view ownNotationLine = "notation: clew\n";

/// A `name: value` line, as two pieces of it.
struct FieldText {
    std::string_view name;
    std::string_view value;
};

std::optional<FieldText> splitField(std::string_view line);

/// Builds a header a field at a time.
struct HeaderReader {
    Header header;
    bool ownNotation = false;
    std::vector<std::string> given;

    void read(FieldText field, Source& source);
};

/// The warning for a field that Clew does not know, and the advice, which names the nearest one.
std::string unknownFieldMessage(std::string_view name);
std::string unknownFieldAdvice(std::string_view name);

/// The comments and every field that differs from its default, a line each.
std::string writeHeader(const Header& header);

}  // namespace clew
