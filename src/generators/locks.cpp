#include "generators/locks.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "maze/breadth_first.hpp"

namespace clew {
namespace {

/// A cut through the maze at one distance from the start.
struct Section {
    /// Every route to the exit crosses one of these tiles.
    std::vector<TileIndex> gates;
    /// How many sides of the gates are open. A door looks best in a corridor, where it is two.
    int openSides = 0;
    /// The far end of the side branches that leave here, and how deep it lies; 0 without any.
    TileIndex nook = 0;
    std::size_t nookDepth = 0;
};

std::vector<std::uint32_t> distancesFromStart(const Board& board) {
    const Flood spread = flooding(board, FloodUntil::Exhausted).finish();
    std::vector<std::uint32_t> distances(board.grid().tiles().size());
    std::uint32_t wave = 0;
    for (std::size_t i = 0; i < spread.reached.size(); ++i) {
        if (wave + 1 < spread.waves.size() && spread.waves[wave + 1] == i) ++wave;
        distances[board.tile(spread.reached[i])] = wave;
    }
    return distances;
}

/// A section for each distance from the start to the exit. They are found from the exit backwards: each
/// claims all that lies beyond its gates, and the nearer tiles that this touches are the next one's gates.
std::vector<Section> sectionsOf(const Board& board) {
    const Grid& grid = board.grid();
    const std::vector<std::uint32_t> distances = distancesFromStart(board);
    const TileIndex exit = grid.index(board.exits().front());
    std::vector<Section> sections(distances[exit] + 1);
    std::vector<bool> claimed(distances.size());
    sections.back().gates = {exit};
    claimed[exit] = true;

    for (std::size_t distance = sections.size(); distance-- > 0;) {
        Section& section = sections[distance];
        for (std::vector<TileIndex> pending = section.gates; !pending.empty();) {
            const TileIndex tile = pending.back();
            pending.pop_back();
            if (distances[tile] > distance + section.nookDepth) {
                section.nook = tile;
                section.nookDepth = distances[tile] - distance;
            }
            for (const Direction way : allDirections) {
                const TileIndex next = tile + grid.offset(way);
                if (grid[next] == Tile::Wall) continue;
                section.openSides += distances[tile] == distance ? 1 : 0;
                if (claimed[next]) continue;
                claimed[next] = true;
                (distances[next] < distance ? sections[distance - 1].gates : pending).push_back(next);
            }
        }
    }
    return sections;
}

}  // namespace

std::optional<Grid> withLocks(const Board& board, int keys) {
    std::vector<Section> sections = sectionsOf(board);
    const auto length = static_cast<int>(sections.size()) - 1;
    if (length < 2 * (keys + 1)) return std::nullopt;

    Grid grid = board.grid();
    const auto first = sections.begin();
    auto lastDoor = first;
    for (int kind = 0; kind < keys; ++kind) {
        // Each door takes the narrowest place in its own stretch of the route, the later the better.
        const auto stretch = [&](int index) {
            return std::make_reverse_iterator(first + length * (index + 1) / (keys + 1));
        };
        const auto door =
            std::ranges::min_element(stretch(kind + 1), stretch(kind), {}, &Section::openSides).base() - 1;
        for (const TileIndex gate : door->gates) grid.set(grid.cell(gate), doorTile(kind));

        // Its key lies behind the door before, if there is a branch to hold it.
        auto branch = std::ranges::max_element(lastDoor, door, {}, &Section::nookDepth);
        if (branch->nookDepth == 0) branch = std::ranges::max_element(first, door, {}, &Section::nookDepth);
        if (std::exchange(branch->nookDepth, 0) == 0) return std::nullopt;
        grid.set(grid.cell(branch->nook), keyTile(kind));
        lastDoor = door;
    }
    return grid;
}

}  // namespace clew
