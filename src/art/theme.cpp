#include "art/theme.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace clew {
namespace {

/// In the order of `Ink`.
constexpr std::array inkNames{
    "page",     "panel",   "raised",      "line",   "floor",       "wall", "wallSide", "wallEdge", "frieze",
    "onWall",   "shadow",  "incision",    "unseen", "shade",       "text", "muted",    "player",   "solver",
    "onAccent", "deadEnd", "deadEndFill", "flood",  "unreachable", "ice",  "iceShine", "arrow",    "portal",
    "minotaur", "horn",    "keyA",        "keyB",   "keyC",        "keyD", "warning",  "error"};
static_assert(inkNames.size() == static_cast<std::size_t>(Ink::Error) + 1);

std::optional<Colour> parseColour(const nlohmann::json& value) {
    const auto* text = value.get_ptr<const std::string*>();
    if (text == nullptr || text->size() != 7 || text->front() != '#') return std::nullopt;
    std::uint32_t rgb = 0;
    const char* end = text->data() + text->size();
    if (std::from_chars(text->data() + 1, end, rgb, 16).ptr != end) return std::nullopt;
    return Colour{static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                  static_cast<std::uint8_t>(rgb)};
}

}  // namespace

std::optional<Ink> inkNamed(std::string_view name) {
    const auto* found = std::ranges::find(inkNames, name);
    return found != inkNames.end() ? std::optional(static_cast<Ink>(found - inkNames.begin())) : std::nullopt;
}

std::string Colour::hex() const {
    return fmt::format("#{:02x}{:02x}{:02x}", red, green, blue);
}

Colour mix(Colour from, Colour to, double share) {
    const auto channel = [&](double a, double b) {
        return static_cast<std::uint8_t>(std::lerp(a, b, share) + 0.4);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

tl::expected<Theme, std::string> Theme::parse(std::string_view json, const std::string& scenery) {
    auto fields = nlohmann::json::parse(json, nullptr, false);
    if (!fields.is_object()) return tl::unexpected<std::string>("it is not a JSON object");
    const auto sceneries = fields.value("sceneries", nlohmann::json());
    if (const auto own = sceneries.find(scenery); own != sceneries.end() && own->is_object())
        fields.update(*own);
    Theme theme;
    for (std::size_t ink = 0; ink < inkNames.size(); ++ink) {
        const auto colour = parseColour(fields.value(inkNames[ink], nlohmann::json()));
        if (!colour)
            return tl::unexpected(fmt::format("\"{}\" must be a colour such as \"#17110f\"", inkNames[ink]));
        theme.colours_[ink] = *colour;
    }
    return theme;
}

}  // namespace clew
