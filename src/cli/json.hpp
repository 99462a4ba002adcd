#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "maze/geometry.hpp"

namespace clew::cli {

using Json = nlohmann::ordered_json;

inline Json toJson(Cell cell) {
    return {cell.row, cell.col};
}

inline Json toJson(std::optional<std::size_t> count) {
    return count ? Json(*count) : Json();
}

/// One line of ASCII, so that no text of a user's can act on a terminal. What is not UTF-8 is replaced.
inline std::string jsonLine(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace clew::cli
