#include "art/look.hpp"

#include <algorithm>

namespace clew {
namespace {

/// Bits that look like chance, and are the same for a cell on every machine.
std::uint32_t chanceAt(Cell cell) {
    std::uint32_t bits = static_cast<std::uint32_t>(cell.row + 1) * 0x9e3779b1U ^
                         static_cast<std::uint32_t>(cell.col + 1) * 0x85ebca6bU;
    for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
    return bits >> 16U;
}

/// The two tiles at a side agree on where the thread crosses it. It mostly sways one way and then the other.
bool swaysAt(Cell cell, Direction side) {
    const Cell first = std::min(cell, neighbour(cell, side));
    return ((first.row + first.col) % 2 == 0) != (chanceAt(first) % 5 == 0);
}

Look::Variant variantAt(Cell cell, Tile tile) {
    const bool isOdd = (cell.row + cell.col) % 2 != 0;
    if (tile == Tile::Floor && isOdd) return Look::Variant::Chequered;
    const bool isMarked = chanceAt(cell) % 4 == 0 && (tile == Tile::Wall || isGround(tile));
    return isMarked ? Look::Variant::Marked : Look::Variant::Plain;
}

void lookAround(const Scene& scene, Cell cell, Look& look) {
    const Grid& grid = *scene.grid;
    // An edge or a shadow must not tell what the light has not shown.
    const auto shownAt = [&](Cell beside) {
        const TileIndex index = grid.index(beside);
        return scene.dark && (scene.marksAt(index) & decal::light) == 0 ? look.tile : grid[index];
    };
    for (const Direction side : allDirections) {
        const Cell beside = neighbour(cell, side);
        if (!grid.contains(beside)) {
            look.outside |= bitOf(side);
            continue;
        }
        const Tile tile = shownAt(beside);
        if (tile == Tile::Wall) look.walls |= bitOf(side);
        if (tile == Tile::Ice && look.tile != Tile::Ice) look.ice |= bitOf(side);
    }
    if (look.tile == Tile::Wall) return;
    // The rest throw their shadows away from this tile.
    look.walls &= bitOf(Direction::Up) | bitOf(Direction::Left);
    look.outside = 0;
    look.isUnderCorner = cell.row > 0 && cell.col > 0 && shownAt({cell.row - 1, cell.col - 1}) == Tile::Wall;
}

}  // namespace

Look lookAt(const Scene& scene, Cell cell) {
    const Grid& grid = *scene.grid;
    const Tile tile = grid.at(cell) == Tile::Minotaur && scene.minotaurRoams ? Tile::Floor : grid.at(cell);
    Look look{
        .tile = tile, .variant = variantAt(cell, tile), .digit = scene.digits, .isInTheDark = scene.dark};
    lookAround(scene, cell, look);
    if (tile == Tile::Wall) return look;

    look.decals = scene.marksAt(grid.index(cell)) & ~(decal::light | decal::stacked);
    look.faintRoute = scene.faint == Faint::Both && (look.decals & decal::links(Line::Route)) != 0;
    look.faintDeadEnd = scene.faint != Faint::Nothing && (look.decals & decal::deadEnd) != 0;
    look.hasSolidThread = scene.hasSolidThread;
    if ((isKey(tile) || isDoor(tile)) && (scene.keys & keyOf(tile)) != 0) {
        const bool isOpening = isDoor(tile) && (scene.motion.opening & keyOf(tile)) != 0;
        look.opened = static_cast<std::uint8_t>(isOpening ? scene.motion.opened : TileMotion::steps);
    }
    for (const Direction side : allDirections) {
        if ((look.decals & decal::link(Line::Thread, side)) == 0) continue;
        look.slack = static_cast<std::int8_t>(scene.motion.slack);
        if (swaysAt(cell, side)) look.sway |= bitOf(side);
    }
    return look;
}

}  // namespace clew
