#include "art/search_art.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "maze/tile_numbers.hpp"

namespace clew {
namespace {

/// Of a digit's sprite.
constexpr double digitAdvance = 13;
constexpr double smallestDigitScale = 0.36;

}  // namespace

NumberStyle::NumberStyle(Tile tile, Decals decals) : isInCorner(!isGround(tile) && tile != Tile::Minotaur) {
    if (decal::isWaiting(decals)) ink = Ink::Solver;
    if (tile != Tile::Floor || (decals & decal::deadEnd) != 0) backing = Ink::Page;
    if ((decals & decal::links(Line::Thread)) == 0) return;
    ink = Ink::OnAccent;
    backing = Ink::Player;
}

std::string drawNumber(const Art& art, std::size_t number, NumberStyle style, int side) {
    const std::string digits = std::to_string(number);
    const double width = digitAdvance * static_cast<double>(digits.size()) + 4;
    const bool isBare = !style.isInCorner;
    const double scale = side * std::min(isBare ? 0.022 : 0.015, 0.9 / width);
    if (scale < smallestDigitScale * (isBare ? 1 : 0.7)) return {};
    const double x = isBare ? side / 2.0 : width * scale / 2;
    const double y = isBare ? side / 2.0 : 10 * scale;
    std::string svg;
    if (style.backing) {
        svg = fmt::format(
            R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{:.2f}" fill="{}"/>)",
            x - width * scale / 2, y - 10 * scale, width * scale, 20 * scale, 5 * scale,
            art[*style.backing].hex());
    }
    for (double along = 2 + (digitAdvance - width) / 2; const char digit : digits) {
        svg +=
            placed(art.sprite(fmt::format("digit-{}", digit), art[style.ink]), {x + along * scale, y, scale});
        along += digitAdvance;
    }
    return svg;
}

std::string drawSearchOn(const Art& art, const ShownSearch& search, Cell cell, int side) {
    const Grid& grid = search.board().grid();
    const TileIndex tile = grid.index(cell);
    const SearchCursor& cursor = search.cursor();
    const Placing head = search.board().placing(cursor.head());
    std::string svg;
    const auto figure = [&](std::string_view name, Ink ink, double size) {
        svg += placed(art.sprite(name, art[ink]), {side / 2.0, side / 2.0, size * side / Art::spriteSide});
    };
    if (const TileNumbers* numbers = cursor.numbers(); numbers != nullptr && (*numbers)[tile])
        svg = drawNumber(art, *(*numbers)[tile], {grid[tile], search.overlay()[tile]}, side);
    if (head.isHunted() && head.minotaur() == tile) figure("minotaur", Ink::Minotaur, 0.96);
    if (head.tile() == tile && !(cursor.atEnd() && cursor.solution().solved))
        hasQueue(search.plan().algorithm) ? figure("waiting", Ink::Player, 1.08)
                                          : figure("ball", Ink::Player, 0.85);
    return svg;
}

}  // namespace clew
