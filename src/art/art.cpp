#include "art/art.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "platform/files.hpp"

namespace clew {
namespace {

constexpr std::size_t largestAsset = 1 << 20;

/// Replaces all that runs from an `opening` to the next `closing`, by what `replacement` makes of the name
/// between.
template <class Replacement>
void replaceEach(std::string& text, std::string_view opening, std::string_view closing,
                 Replacement replacement) {
    for (auto at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        const std::size_t name = at + opening.size();
        const std::size_t end = std::min(text.find(closing, name), text.size());
        text.replace(at, end + closing.size() - at, replacement(text.substr(name, end - name)));
    }
}

}  // namespace

tl::expected<Art, std::string> Art::load(const std::filesystem::path& assets, std::string_view themeName,
                                         std::string scenery) {
    const auto refuse = [](const std::filesystem::path& file, std::string_view why) {
        return tl::unexpected(fmt::format("cannot load {}: {}", file.string(), why));
    };
    const auto sheetFile = assets / "sprites.svg";
    auto sheet = readFile(sheetFile, largestAsset);
    if (!sheet) return refuse(sheetFile, sheet.error().message);

    const auto themeFile = assets / "themes" / fmt::format("{}.json", themeName);
    const auto json = readFile(themeFile, largestAsset);
    if (!json) return refuse(themeFile, json.error().message);
    const auto theme = Theme::parse(*json, scenery);
    if (!theme) return refuse(themeFile, theme.error());
    Art art(*theme, std::move(*sheet), std::move(scenery));
    if (art.sprite(art.scenery_ + "-top", {}).empty()) art.scenery_ = "stone";
    return art;
}

std::string Art::sprite(std::string_view name, Colour colour) const {
    const std::string opening = fmt::format("<symbol id=\"{}\">", name);
    const std::size_t found = sheet_.find(opening);
    if (found == std::string::npos) return {};
    const std::size_t begin = found + opening.size();
    std::string elements = sheet_.substr(begin, sheet_.find("</symbol>", begin) - begin);
    replaceEach(elements, "<use href=\"#", "\"/>",
                [&](const std::string& part) { return sprite(part, colour); });
    replaceEach(elements, "currentColor", "", [&](const std::string&) { return colour.hex(); });
    replaceEach(elements, "var(--", ")", [&](const std::string& variable) {
        if (variable == "light") return mix(colour, {255, 255, 255}, 0.55).hex();
        if (variable == "dark") return mix(colour, {}, 0.42).hex();
        if (variable == "incised") return incised(colour).hex();
        return inkNamed(variable) ? theme_[*inkNamed(variable)].hex() : "none";
    });
    return elements;
}

Colour Art::incised(Colour colour) const {
    return mix(colour, theme_[Ink::Incision], 0.5);
}

std::string placed(std::string_view elements, Placement at) {
    return fmt::format(
        R"svg(<g transform="translate({0:.2f} {1:.2f}) scale({2:.4f} {3:.4f}) rotate({4}) translate({5} {5})">{6}</g>)svg",
        at.x, at.y, at.scale * at.across, at.scale * at.down, at.angle, -Art::spriteMiddle, elements);
}

std::string svgDocument(int width, int height, std::string_view elements) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}">{2}</svg>)"
        "\n",
        width, height, elements);
}

}  // namespace clew
