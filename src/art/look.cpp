#include "art/look.hpp"

#include <algorithm>

namespace clew {

Look lookAt(const Scene& scene, Cell cell) {
    const Grid& grid = *scene.grid;
    const Tile tile = grid.at(cell);
    Look look{.tile = tile, .digit = scene.digits, .lamplit = scene.dark};
    if (tile != Tile::Wall) {
        look.decals = scene.marksAt(grid.index(cell)) & ~(decal::light | decal::stacked);
        look.faintRoute = scene.faint == Faint::Both && (look.decals & decal::links(Line::Route)) != 0;
        look.faintDeadEnd = scene.faint != Faint::Nothing && (look.decals & decal::deadEnd) != 0;
        look.hasSolidThread = scene.hasSolidThread;
        if (tile == Tile::Minotaur && scene.minotaurRoams) look.tile = Tile::Floor;
        look.unlocked = (isKey(tile) || isDoor(tile)) && (scene.keys & keyOf(tile)) != 0;
        return look;
    }
    for (const Direction side : allDirections) {
        const Cell beside = neighbour(cell, side);
        if (!grid.contains(beside)) {
            look.edges |= bitOf(side);
        } else if (grid.at(beside) == Tile::Wall) {
            look.joins |= bitOf(side);
        }
    }
    for (unsigned corner = 0; corner < tileCorners.size(); ++corner) {
        const auto [vertical, horizontal] = tileCorners[corner];
        const std::array beside{grid.at(neighbour(cell, vertical)), grid.at(neighbour(cell, horizontal)),
                                grid.at(neighbour(neighbour(cell, vertical), horizontal))};
        const unsigned sides = bitOf(vertical) | bitOf(horizontal);
        if ((look.joins & sides) == sides && beside[2] == Tile::Wall) look.solidCorners |= 1U << corner;
        const auto isDry = [](Tile ground) { return ground != Tile::Wall && ground != Tile::Ice; };
        if (std::ranges::count(beside, Tile::Ice) > 0 && !isDry(beside[0]) && !isDry(beside[1]))
            look.icyCorners |= 1U << corner;
    }
    return look;
}

}  // namespace clew
