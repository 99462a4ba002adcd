#include "game/storage/fields.hpp"

#include <charconv>

#include <fmt/format.h>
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

void putHex(nlohmann::json& fields, const std::string& name, std::string_view bytes) {
    const std::vector<unsigned char> numbers(bytes.begin(), bytes.end());
    fields[name] = fmt::format("{:02x}", fmt::join(numbers, ""));
}

std::string hexIn(const nlohmann::json& fields, const std::string& name) {
    const auto& hex = fields.at(name).get_ref<const std::string&>();
    std::string bytes;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
        unsigned char byte = 0;
        const char* const digits = hex.data() + at;
        if (at + 2 > hex.size() || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2)
            throw std::invalid_argument(name);
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::string bytesIn(const nlohmann::json& fields, const std::string& name) {
    const auto bytes = fields.value(name + "_bytes", std::vector<unsigned char>());
    return bytes.empty() ? fields.value(name, "") : std::string(bytes.begin(), bytes.end());
}

}  // namespace clew
