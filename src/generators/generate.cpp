#include "generators/generate.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "generators/placement.hpp"
#include "generators/puzzles.hpp"
#include "generators/terrain.hpp"
#include "generators/trees.hpp"

namespace clew {
namespace {

/// How a style is made.
struct Method {
    Task<> (*link)(Lattice&, Dice&);
    Task<> (*carve)(Grid&, const Lattice&, Dice&) = carveCorridors;
    /// Tiles from one node of the lattice to the next.
    int pitch = 2;
};

/// In the order of `MazeStyle`, as far as the puzzles.
constexpr auto methods = std::to_array<Method>({
    {linkByBacktracking},
    {linkByKruskal},
    {linkByPrim},
    {linkByWilson},
    {linkByDivision},
    {linkByKruskal, carveRooms, 5},
    {linkByKruskal, carveCaves, 4},
});
static_assert(methods.size() == static_cast<std::size_t>(MazeStyle::Ice));

std::string titleOf(const Recipe& recipe) {
    std::string title = fmt::format("{} {}", infoOf(recipe.style).name, recipe.seed);
    if (isPuzzle(recipe.style)) title += fmt::format(", {}", nameOf(recipe.difficulty));
    title[0] = static_cast<char>(std::toupper(title[0]));
    return title;
}

}  // namespace

Task<Grid> carvingTerrain(const Recipe& recipe, Dice& dice) {
    const Method& method = methods[static_cast<std::size_t>(recipe.style)];
    const auto nodesAlong = [&](int tiles) { return std::max(2, (tiles - 1) / method.pitch); };
    Lattice lattice(nodesAlong(recipe.rows), nodesAlong(recipe.cols));
    co_await method.link(lattice, dice).during(0, 0.7F);
    co_await addLoops(lattice, recipe.loopPercent, dice).during(0.7F, 0.8F);
    Grid grid(recipe.rows, recipe.cols, Tile::Wall);
    co_await method.carve(grid, lattice, dice).during(0.8F, 1);
    co_return grid;
}

Task<tl::expected<Level, std::string>> generating(Recipe recipe) {
    if (auto fault = faultOf(recipe)) co_return tl::unexpected(std::move(*fault));

    Dice dice(recipe.seed);
    std::optional<Level> level;
    if (isPuzzle(recipe.style)) level = co_await findingPuzzle(recipe, dice);
    // A small maze can come out without a side branch for each key, and is then carved afresh.
    while (!level) {
        const Grid terrain = co_await carvingTerrain(recipe, dice).during(0, 0.65F);
        level = co_await furnish(terrain, recipe.keys).during(0.65F, 1);
    }
    level->header.title = titleOf(recipe);
    level->header.light = recipe.light;
    co_return std::move(*level);
}

}  // namespace clew
