#include "art/svg_rendering.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <utf8.h>

#include "art/tile_art.hpp"
#include "base/words.hpp"

namespace clew {
namespace {

/// An SVG is set in whatever font its viewer has, so this errs on the wide side. In tenths of the text's
/// size.
int widthOf(char32_t letter) {
    if (letter >= 0x80 || contains("MWmw@%", static_cast<char>(letter))) return letter >= 0x1f000 ? 14 : 11;
    if (contains(" .,:;!'ijlI", static_cast<char>(letter))) return 4;
    return letter >= 'a' && letter <= 'z' ? 7 : 9;
}

std::vector<std::string> titleLines(std::string_view title, int width) {
    constexpr std::size_t mostLines = 6;
    constexpr std::size_t mostBytes = 4000;
    const std::string text = printable(title.substr(0, mostBytes));
    std::vector<std::string> lines;
    for (std::string_view rest = trim(text); !rest.empty(); rest = trim(rest)) {
        const char* end = rest.begin();
        // Room is kept for one more letter and the "…".
        for (int used = 2 * widthOf(U'\U0001f000');
             end != rest.end() && used * RenderLayout::titleSize < 10 * width;) {
            used += widthOf(utf8::unchecked::next(end));
        }
        std::size_t length = end - rest.begin();
        if (const std::size_t space = rest.rfind(' ', length); length < rest.size() && space < length + 1)
            length = space;
        lines.emplace_back(rest.substr(0, length));
        rest.remove_prefix(length);
        if (lines.size() < mostLines || rest.empty()) continue;
        lines.back() += "…";
        break;
    }
    return lines;
}

}  // namespace

std::string asMarkupText(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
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

std::size_t SvgMaps::define(const std::string& elements) {
    definitions_ += fmt::format("<g id=\"t{}\">{}</g>\n", defined_, elements);
    return defined_++;
}

std::string SvgMaps::draw(const Scene& scene, const OnTop& onTop) {
    std::string tiles;
    std::string tops;
    for (int row = 0; row < scene.grid->rows(); ++row) {
        for (int col = 0; col < scene.grid->cols(); ++col) {
            const auto use = [&](std::size_t drawing) {
                return fmt::format(R"(<use xlink:href="#t{}" x="{}" y="{}"/>)", drawing, col * tileSide_,
                                   row * tileSide_);
            };
            const Look look = lookAt(scene, {row, col});
            if (!looks_.contains(look)) looks_[look] = define(drawTile(*art_, look, tileSide_).svg());
            tiles += use(looks_[look]);
            const std::string top = onTop ? onTop({row, col}) : "";
            if (top.empty()) continue;
            if (!tops_.contains(top)) tops_[top] = define(top);
            tops += use(tops_[top]);
        }
        tiles += '\n';
    }
    return tiles + tops;
}

RenderLayout::RenderLayout(const Grid& grid, int tileSide, std::string_view wholeTitle)
    : tile(tileSide),
      width(std::max(grid.cols() * tile, wholeTitle.empty() ? 0 : 16 * titleSize) + 2 * margin),
      title(titleLines(wholeTitle, width)),
      mapTop(margin + (title.empty() ? 0 : static_cast<int>(title.size()) * titleLineHeight + titleSize / 4)),
      height(mapTop + grid.rows() * tile + margin) {}

tl::expected<std::string, std::string> svgRendering(const Art& art, const Scene& scene,
                                                    std::string_view title, int tileSide,
                                                    const OnTop& onTop) {
    const Grid& grid = *scene.grid;
    if (const int tiles = grid.rows() * grid.cols(); tiles > mostSvgTiles) {
        return tl::unexpected(
            fmt::format("the level has {} tiles, and an SVG picture takes at most {}. Make a PNG instead",
                        grouped(tiles), grouped(mostSvgTiles)));
    }
    const RenderLayout layout(grid, tileSide, title);
    std::string heading;
    for (int baseline = RenderLayout::margin + RenderLayout::titleSize;
         const std::string& line : layout.title) {
        heading +=
            fmt::format(R"(<text x="{}" y="{}">{}</text>)", layout.width / 2, baseline, asMarkupText(line));
        baseline += RenderLayout::titleLineHeight;
    }
    SvgMaps maps(art, tileSide);
    const std::string tiles = maps.draw(scene, onTop);
    constexpr std::string_view page = R"svg(
<title>{title}</title>
<defs>
{looks}</defs>
<rect width="100%" height="100%" fill="{page}"/>
<g text-anchor="middle" font-family="Inter, sans-serif" font-size="{size}" font-weight="600" fill="{ink}">{heading}</g>
<g transform="translate({left} {top})">
{tiles}</g>
)svg";
    return svgDocument(
        layout.width, layout.height,
        fmt::format(page, fmt::arg("title", asMarkupText(title)), fmt::arg("looks", maps.definitions()),
                    fmt::arg("page", art[Ink::Page].hex()), fmt::arg("heading", heading),
                    fmt::arg("size", RenderLayout::titleSize), fmt::arg("ink", art[Ink::Text].hex()),
                    fmt::arg("left", (layout.width - grid.cols() * tileSide) / 2),
                    fmt::arg("top", layout.mapTop), fmt::arg("tiles", tiles)));
}

}  // namespace clew
