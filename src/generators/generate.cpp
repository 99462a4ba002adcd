#include "generators/generate.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "generators/placement.hpp"
#include "generators/terrain.hpp"
#include "generators/trees.hpp"

namespace clew {
namespace {

/// How a style is made.
struct Method {
    void (*link)(Lattice&, Dice&, Stage);
    void (*carve)(Grid&, const Lattice&, Dice&, Stage) = carveCorridors;
    /// Tiles from one node of the lattice to the next.
    int pitch = 2;
};

/// In the order of `MazeStyle`.
constexpr auto methods = std::to_array<Method>({
    {linkByBacktracking},
    {linkByKruskal},
    {linkByPrim},
    {linkByWilson},
    {linkByDivision},
    {linkByKruskal, carveRooms, 5},
    {linkByKruskal, carveCaves, 4},
});
static_assert(methods.size() == mazeStyles.size());

Grid carveTerrain(const Recipe& recipe, Dice& dice, Progress& progress) {
    const Method& method = methods[static_cast<std::size_t>(recipe.style)];
    const auto nodesAlong = [&](int tiles) { return std::max(2, (tiles - 1) / method.pitch); };
    Lattice lattice(nodesAlong(recipe.rows), nodesAlong(recipe.cols));
    method.link(lattice, dice, {progress, 0, 45});
    addLoops(lattice, recipe.loopPercent, dice, {progress, 45, 50});
    Grid grid(recipe.rows, recipe.cols, Tile::Wall);
    method.carve(grid, lattice, dice, {progress, 50, 65});
    return grid;
}

std::string titleOf(const Recipe& recipe) {
    std::string title = fmt::format("{} {}", infoOf(recipe.style).name, recipe.seed);
    title[0] = static_cast<char>(std::toupper(title[0]));
    return title;
}

}  // namespace

tl::expected<Level, std::string> generate(const Recipe& recipe, Progress& progress) {
    if (auto fault = faultOf(recipe)) return tl::unexpected(std::move(*fault));
    Dice dice(recipe.seed);
    // A small maze can come out without a side branch for each key, and is then carved afresh.
    while (!progress.cancelled()) {
        auto level = furnish(carveTerrain(recipe, dice, progress), recipe.keys, {progress, 65, 100});
        if (!level) continue;
        level->header.title = titleOf(recipe);
        level->header.light = recipe.light;
        progress.report(1, 1);
        return std::move(*level);
    }
    return tl::unexpected<std::string>("cancelled");
}

}  // namespace clew
