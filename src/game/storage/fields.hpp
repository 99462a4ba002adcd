#pragma once

#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace clew {

// The kinds of field that JSON alone would get wrong. Reading one throws if it makes no sense.

template <class Number>
Number wholeIn(const nlohmann::json& fields, const char* name) {
    const nlohmann::json& value = fields.at(name);
    const bool fits =
        value.is_number_unsigned() && value.get<std::uint64_t>() <= std::numeric_limits<Number>::max();
    return fits ? value.get<Number>() : throw std::invalid_argument(name);
}

/// JSON holds only UTF-8, so any other text is also kept as its bytes, in `NAME_bytes`.
void putBytes(nlohmann::json& fields, const std::string& name, const std::string& text);
std::string bytesIn(const nlohmann::json& fields, const std::string& name);

/// For bytes that are no text at all.
void putHex(nlohmann::json& fields, const std::string& name, std::string_view bytes);
std::string hexIn(const nlohmann::json& fields, const std::string& name);

/// Leaves out what nests deeper than any save does, as copying that would overflow the stack.
nlohmann::json parseSave(std::string_view text);

}  // namespace clew
