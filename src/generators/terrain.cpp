#include "generators/terrain.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace clew {
namespace {

/// A run of rows or of columns, both ends included.
struct Extent {
    int first = 0;
    int last = 0;

    int middle() const { return (first + last) / 2; }
};

struct Area {
    Extent rows;
    Extent cols;
};

/// The inside of each plot along one side of the grid.
std::vector<Extent> shareOut(int tiles, int plots) {
    const auto wallBefore = [&](int plot) { return (plot * (tiles - 1) + plots / 2) / plots; };
    std::vector<Extent> extents(plots);
    for (int plot = 0; plot < plots; ++plot) extents[plot] = {wallBefore(plot) + 1, wallBefore(plot + 1) - 1};
    return extents;
}

void hollow(Grid& grid, Area area) {
    for (int row = area.rows.first; row <= area.rows.last; ++row) {
        for (int col = area.cols.first; col <= area.cols.last; ++col) grid.set({row, col}, Tile::Floor);
    }
}

/// Hollows out the area that `choose(plot)` picks in each plot, and calls `join(earlier, later, way)` for
/// each two that are linked.
template <class Choose, class Join>
Task<> carvePlots(Grid& grid, const Lattice& lattice, Choose choose, Join join) {
    const std::vector<Extent> rows = shareOut(grid.rows(), lattice.rows());
    const std::vector<Extent> cols = shareOut(grid.cols(), lattice.cols());
    std::vector<Area> latest(cols.size());
    for (int row = 0; row < lattice.rows(); ++row) {
        co_yield Progress{static_cast<std::size_t>(row), rows.size()};
        for (int col = 0; col < lattice.cols(); ++col) {
            const Area area = choose(Area{rows[row], cols[col]});
            hollow(grid, area);
            const unsigned links = lattice.links(lattice.node({row, col}));
            if ((links & bitOf(Direction::Up)) != 0) join(latest[col], area, Direction::Down);
            if ((links & bitOf(Direction::Left)) != 0) join(latest[col - 1], area, Direction::Right);
            latest[col] = area;
        }
    }
}

/// The straight passage between two areas, on the line that `lane` picks from those that they share.
template <class Lane>
Area passage(Area from, Area to, Direction way, Lane lane) {
    const auto shared = [&](Extent one, Extent other) {
        const int line = lane(std::max(one.first, other.first), std::min(one.last, other.last));
        return Extent{line, line};
    };
    if (way == Direction::Down) return {{from.rows.last + 1, to.rows.first - 1}, shared(from.cols, to.cols)};
    return {shared(from.rows, to.rows), {from.cols.last + 1, to.cols.first - 1}};
}

Area tileAt(int row, int col) {
    return {{row, row}, {col, col}};
}

/// Whether opening this wall widens one hollow without breaking through to another.
bool widensOneHollow(const Grid& grid, Cell cell) {
    constexpr auto around =
        std::to_array<Cell>({{-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}});
    std::uint8_t open = 0;
    for (const Cell step : around) {
        const Tile tile = grid[grid.index({cell.row + step.row, cell.col + step.col})];
        open = open << 1U | (tile == Tile::Floor ? 1U : 0U);
    }
    const int edges = std::popcount(static_cast<std::uint8_t>(open ^ std::rotl(open, 1)));
    return edges == 2 && std::popcount(open) >= 3;
}

Task<> erode(Grid& grid, Dice& dice) {
    for (int row = 1; row < grid.rows() - 1; ++row) {
        co_yield Progress{static_cast<std::size_t>(row), static_cast<std::size_t>(grid.rows())};
        for (int col = 1; col < grid.cols() - 1; ++col) {
            const Cell cell{row, col};
            if (grid.at(cell) == Tile::Wall && widensOneHollow(grid, cell) && dice.chance(45)) {
                grid.set(cell, Tile::Floor);
            }
        }
    }
}

}  // namespace

Task<> carveCorridors(Grid& grid, const Lattice& lattice, Dice& /*dice*/) {
    return carvePlots(
        grid, lattice, [](Area plot) { return tileAt(plot.rows.first, plot.cols.first); },
        [&](Area from, Area to, Direction way) {
            hollow(grid, passage(from, to, way, [](int only, int /*same*/) { return only; }));
        });
}

Task<> carveRooms(Grid& grid, const Lattice& lattice, Dice& dice) {
    // Every room covers its plot's middle, so neighbours always have a line in common.
    const auto shrink = [&](Extent extent) {
        const int slack = (extent.last - extent.first + 1) / 4;
        extent.first += dice.between(0, slack);
        extent.last -= dice.between(0, slack);
        return extent;
    };
    const auto room = [&](Area plot) {
        if (dice.chance(15)) return tileAt(plot.rows.middle(), plot.cols.middle());
        plot.rows = shrink(plot.rows);
        plot.cols = shrink(plot.cols);
        return plot;
    };
    const auto corridor = [&](Area from, Area to, Direction way) {
        hollow(grid, passage(from, to, way, [&](int first, int last) { return dice.between(first, last); }));
    };
    co_await carvePlots(grid, lattice, room, corridor);
}

Task<> carveCaves(Grid& grid, const Lattice& lattice, Dice& dice) {
    const auto anywhere = [&](Area plot) {
        const int row = dice.between(plot.rows.first, plot.rows.last);
        return tileAt(row, dice.between(plot.cols.first, plot.cols.last));
    };
    const auto tunnel = [&](Area from, Area to, Direction /*way*/) {
        const Cell end{to.rows.first, to.cols.first};
        for (Cell at{from.rows.first, from.cols.first}; at != end; grid.set(at, Tile::Floor)) {
            const int rows = std::abs(end.row - at.row);
            if (dice.between(1, rows + std::abs(end.col - at.col)) <= rows) {
                at.row += at.row < end.row ? 1 : -1;
            } else {
                at.col += at.col < end.col ? 1 : -1;
            }
        }
    };
    co_await carvePlots(grid, lattice, anywhere, tunnel).during(0, 0.3F);
    co_await erode(grid, dice).during(0.3F, 0.65F);
    co_await erode(grid, dice).during(0.65F, 1);
}

}  // namespace clew
