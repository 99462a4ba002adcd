#include "art/svg_picture.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "art/tile_art.hpp"
#include "game/words.hpp"

namespace clew {
namespace {

std::string escapedForXml(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        switch (letter) {
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '&': escaped += "&amp;"; break;
            case '"': escaped += "&quot;"; break;
            default: escaped += letter;
        }
    }
    return escaped;
}

}  // namespace

PictureLayout::PictureLayout(const Grid& grid, int tileSide, bool hasTitle)
    : tile(tileSide),
      mapTop(margin + (hasTitle ? titleSize * 7 / 4 : 0)),
      width(std::max(grid.cols() * tile, hasTitle ? 16 * titleSize : 0) + 2 * margin),
      height(mapTop + grid.rows() * tile + margin) {}

tl::expected<std::string, std::string> svgPicture(const Art& art, const Scene& scene, std::string_view title,
                                                  int tileSide) {
    const Grid& grid = *scene.grid;
    if (const int tiles = grid.rows() * grid.cols(); tiles > mostSvgTiles) {
        return tl::unexpected(
            fmt::format("the level has {} tiles, and an SVG picture takes at most {}. Make a PNG instead",
                        grouped(tiles), grouped(mostSvgTiles)));
    }
    const PictureLayout layout(grid, tileSide, !title.empty());
    std::unordered_map<std::uint64_t, std::size_t> numbers;
    std::string looks;
    std::string tiles;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            const Look look = lookAt(scene, {row, col});
            const auto [entry, isNew] = numbers.try_emplace(look.key(), numbers.size());
            if (isNew)
                looks += fmt::format("<g id=\"t{}\">{}</g>\n", entry->second, drawTile(art, look, tileSide));
            tiles += fmt::format(R"(<use xlink:href="#t{}" x="{}" y="{}"/>)", entry->second, col * tileSide,
                                 row * tileSide);
        }
        tiles += '\n';
    }
    constexpr std::string_view page = R"svg(
<title>{title}</title>
<defs>
{looks}</defs>
<rect width="100%" height="100%" fill="{page}"/>
<text x="{middle}" y="{baseline}" text-anchor="middle" font-family="Inter, sans-serif" font-size="{size}" font-weight="600" fill="{ink}">{title}</text>
<g transform="translate({left} {top})">
{tiles}</g>
)svg";
    return svgDocument(
        layout.width, layout.height,
        fmt::format(page, fmt::arg("title", escapedForXml(title)), fmt::arg("looks", looks),
                    fmt::arg("page", art[Ink::Page].hex()), fmt::arg("middle", layout.width / 2),
                    fmt::arg("baseline", PictureLayout::margin + PictureLayout::titleSize),
                    fmt::arg("size", PictureLayout::titleSize), fmt::arg("ink", art[Ink::Text].hex()),
                    fmt::arg("left", (layout.width - grid.cols() * tileSide) / 2),
                    fmt::arg("top", layout.mapTop), fmt::arg("tiles", tiles)));
}

}  // namespace clew
