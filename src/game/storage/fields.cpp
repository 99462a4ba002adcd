#include "game/storage/fields.hpp"

#include <utf8.h>

namespace clew {

nlohmann::json parseSave(std::string_view text) {
    constexpr int deepest = 8;
    return nlohmann::json::parse(
        text, [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) { return depth < deepest; });
}

void putBytes(nlohmann::json& fields, const std::string& name, const std::string& text) {
    fields[name] = text;
    if (!utf8::is_valid(text.begin(), text.end()))
        fields[name + "_bytes"] = std::vector<unsigned char>(text.begin(), text.end());
}

std::string bytesIn(const nlohmann::json& fields, const std::string& name) {
    const auto bytes = fields.value(name + "_bytes", std::vector<unsigned char>());
    return bytes.empty() ? fields.value(name, "") : std::string(bytes.begin(), bytes.end());
}

}  // namespace clew
