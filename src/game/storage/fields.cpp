#include "game/storage/fields.hpp"

#include <utf8.h>

namespace clew {

void putPath(nlohmann::json& fields, const std::string& name, const std::filesystem::path& path) {
    const std::string text = path.string();
    fields[name] = text;
    if (!utf8::is_valid(text.begin(), text.end()))
        fields[name + "_bytes"] = std::vector<unsigned char>(text.begin(), text.end());
}

std::filesystem::path pathIn(const nlohmann::json& fields, const std::string& name) {
    const auto bytes = fields.value(name + "_bytes", std::vector<unsigned char>());
    return bytes.empty() ? fields.value(name, "") : std::string(bytes.begin(), bytes.end());
}

}  // namespace clew
