#include "art/art.hpp"

#include <fmt/format.h>

#include "platform/files.hpp"

namespace clew {
namespace {

constexpr std::size_t largestAsset = 1 << 20;

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at))
        text.replace(at, from.size(), to);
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
    return Art(*theme, std::move(*sheet), std::move(scenery));
}

std::string Art::sprite(std::string_view name, Colour colour, Colour back) const {
    const std::string opening = fmt::format("<symbol id=\"{}\">", name);
    const std::size_t found = sheet_.find(opening);
    if (found == std::string::npos) return {};
    const std::size_t begin = found + opening.size();
    std::string elements = sheet_.substr(begin, sheet_.find("</symbol>", begin) - begin);
    replaceAll(elements, "currentColor", colour.hex());
    replaceAll(elements, "var(--back)", back.hex());
    return elements;
}

std::string svgDocument(int width, int height, std::string_view elements) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}">{2}</svg>)"
        "\n",
        width, height, elements);
}

}  // namespace clew
