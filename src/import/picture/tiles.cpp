#include "import/picture/tiles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "import/picture/grid_lines.hpp"

namespace clew {
namespace {

/// The pixels that stand for a stripe, as so many samples that are each `breadth` wide.
struct Probe {
    int first;
    int samples;
    int breadth;
    bool isLine;
};

std::vector<Probe> probesOf(const GridLines& gridLines, Extent crop, int limit) {
    std::vector<Probe> probes;
    for (const auto [from, to] : gridLines.stripes) {
        const bool isLine = gridLines.hasThinLines && probes.size() % 2 == 0;
        // A hairline may lie a pixel off, so it is looked for. Between thin lines the middle is enough.
        const bool isHairline = isLine && to - from <= 3 && gridLines.period() >= to - from + 4;
        const double inset = isHairline               ? -1
                             : gridLines.hasThinLines ? (to - from) / 4
                                                      : std::min((to - from) / 4, 1.5 + (to - from) / 12);
        const int first =
            std::clamp(crop.from + static_cast<int>(std::floor(from + inset + 0.25)), 0, limit - 1);
        const int end =
            std::clamp(crop.from + static_cast<int>(std::ceil(to - inset - 0.25)), first + 1, limit);
        probes.push_back({first, isHairline ? 1 : end - first, isHairline ? end - first : 1, isLine});
    }
    return probes;
}

std::vector<double> edgesOf(const GridLines& gridLines, Extent crop) {
    std::vector<double> edges;
    for (const GridLines::Stripe& stripe : gridLines.stripes) edges.push_back(crop.from + stripe.from);
    edges.push_back(crop.to);
    return edges;
}

/// Empty where it is neither plainly wall nor plainly not.
std::optional<std::uint8_t> inkOfTile(const Inks& inks, const Probe& across, const Probe& down,
                                      bool hasThinLines) {
    if (across.isLine && down.isLine) return Inks::wall;
    std::array<int, Inks::names.size()> counts{};
    for (int y = down.first; y < down.first + down.samples; ++y) {
        for (int x = across.first; x < across.first + across.samples; ++x) {
            std::uint8_t ink = Inks::floor;
            // At most one of the two is broad.
            for (int aside = 0; aside < across.breadth * down.breadth && ink != Inks::wall; ++aside) {
                const std::uint8_t there = across.breadth > 1 ? inks.at(x + aside, y) : inks.at(x, y + aside);
                if (there != Inks::floor) ink = there;
            }
            ++counts[ink];
        }
    }
    const int whole = across.samples * down.samples;
    const bool isLine = across.isLine || down.isLine;
    const auto* colour = std::max_element(counts.begin() + Inks::grey, counts.end());
    if (counts[Inks::wall] > (isLine ? 0.65 : 0.85) * whole) return Inks::wall;
    if (*colour > (isLine ? 0.65 : 0.2) * whole) return static_cast<std::uint8_t>(colour - counts.begin());
    if (counts[Inks::wall] + counts[Inks::faint] > 0.9 * whole) return Inks::faint;
    // A cell between thin lines may hold a dot or a letter.
    if (hasThinLines && !isLine) return counts[Inks::wall] > 0.08 * whole ? Inks::mark : Inks::floor;
    return counts[Inks::wall] < (hasThinLines ? 0.35 : 0.15) * whole ? std::optional(Inks::floor)
                                                                     : std::nullopt;
}

/// Whether each line between two cells passes the `test`.
template <class Test>
bool allInnerLines(const Tiles& tiles, Test test) {
    for (int row = 1; row + 1 < tiles.rows(); ++row) {
        for (int col = 1 + row % 2; col + 1 < tiles.cols(); col += 2) {
            if (!test(tiles.at(row, col))) return false;
        }
    }
    return true;
}

/// Squared paper has every line. Where those are pale, the walls are the dark ones; or else the squares.
Tiles withoutSquaring(Tiles tiles) {
    if (!allInnerLines(tiles, [](std::uint8_t ink) { return ink != Inks::floor; })) return tiles;
    tiles.isSquared = true;
    const bool hasPaleLines = !allInnerLines(tiles, [](std::uint8_t ink) { return ink != Inks::faint; });
    if (hasPaleLines && !tiles.hasSolidCell()) {
        std::ranges::replace(tiles.inks, Inks::faint, Inks::floor);
        return tiles;
    }
    const auto everyOther = [](const std::vector<double>& edges) {
        std::vector<double> middles;
        for (std::size_t line = 0; line + 1 < edges.size(); line += 2)
            middles.push_back((edges[line] + edges[line + 1]) / 2);
        return middles;
    };
    Tiles squares{everyOther(tiles.rowEdges), everyOther(tiles.colEdges), false, true};
    for (int row = 1; row < tiles.rows(); row += 2) {
        for (int col = 1; col < tiles.cols(); col += 2) squares.inks.push_back(tiles.at(row, col));
    }
    return squares;
}

/// Empty where the lines do not suit the picture after all.
std::optional<Tiles> tilesOn(const Inks& inks, Crop crop, const GridLines& columns, const GridLines& rows) {
    const std::vector<Probe> columnProbes = probesOf(columns, crop.across, inks.whole().across.to);
    Tiles tiles{edgesOf(rows, crop.down), edgesOf(columns, crop.across),
                columns.hasThinLines && rows.hasThinLines};
    for (const Probe& row : probesOf(rows, crop.down, inks.whole().down.to)) {
        for (const Probe& column : columnProbes) {
            const auto ink = inkOfTile(inks, column, row, tiles.hasThinLines);
            if (!ink) return std::nullopt;
            tiles.inks.push_back(*ink);
        }
    }
    if (tiles.hasThinLines && std::min(tiles.rows(), tiles.cols()) > 5)
        tiles = withoutSquaring(std::move(tiles));
    const auto walls = std::ranges::count(tiles.inks, Inks::wall);
    if (std::min(tiles.rows(), tiles.cols()) < 3 || walls == 0 || walls == std::ssize(tiles.inks))
        return std::nullopt;
    return tiles;
}

/// The openings in the top, the bottom, the left and the right side.
std::array<int, 4> openingsBySide(const Tiles& tiles) {
    std::array<int, 4> counts{};
    for (int col = 0; col < tiles.cols(); ++col) {
        counts[0] += tiles.isWall(0, col) ? 0 : 1;
        counts[1] += tiles.isWall(tiles.rows() - 1, col) ? 0 : 1;
    }
    for (int row = 0; row < tiles.rows(); ++row) {
        counts[2] += tiles.isWall(row, 0) ? 0 : 1;
        counts[3] += tiles.isWall(row, tiles.cols() - 1) ? 0 : 1;
    }
    return counts;
}

}  // namespace

int Tiles::coloured() const {
    return static_cast<int>(std::ranges::count_if(inks, [](std::uint8_t ink) { return ink > Inks::wall; }));
}

int Tiles::openings() const {
    const auto [top, bottom, left, right] = openingsBySide(*this);
    return top + bottom + left + right;
}

bool Tiles::isWalledIn() const {
    const auto [top, bottom, left, right] = openingsBySide(*this);
    return 2 * std::max(top, bottom) < cols() && 2 * std::max(left, right) < rows() &&
           top + bottom + left + right <= std::max(4, (rows() + cols()) / 5);
}

bool Tiles::isConnected() const {
    std::vector<std::uint8_t> unseen = inks;
    std::ptrdiff_t largest = 0;
    std::vector<std::pair<int, int>> pending;
    const auto visit = [&](int row, int col) {
        if (row < 0 || col < 0 || row == rows() || col == cols()) return;
        if (std::exchange(unseen[static_cast<std::size_t>(row) * cols() + col], Inks::wall) != Inks::wall)
            pending.emplace_back(row, col);
    };
    for (int first = 0; first < std::ssize(inks); ++first) {
        std::ptrdiff_t size = 0;
        for (visit(first / cols(), first % cols()); !pending.empty(); ++size) {
            const auto [row, col] = pending.back();
            pending.pop_back();
            for (const int step : {-1, 1}) {
                visit(row + step, col);
                visit(row, col + step);
            }
        }
        largest = std::max(largest, size);
    }
    return 20 * largest >= 19 * (std::ssize(inks) - std::ranges::count(inks, Inks::wall));
}

bool Tiles::hasSolidCell() const {
    for (int row = 1; row < rows(); row += 2) {
        for (int col = 1; col < cols(); col += 2) {
            if (isWall(row, col)) return true;
        }
    }
    return false;
}

std::optional<Tiles> sampleTiles(const Inks& inks, Crop crop) {
    if (std::min(crop.across.size(), crop.down.size()) < 2) return std::nullopt;
    const auto isWall = [&](int x, int y) {
        return inks.at(crop.across.from + x, crop.down.from + y) == Inks::wall;
    };
    const bool isCrisp = inks.palette().isCrisp;
    const auto findBoth = [&](double longest) {
        return std::pair(findGridLines(crop.across.size(), crop.down.size(), longest, isCrisp, isWall),
                         findGridLines(crop.down.size(), crop.across.size(), longest, isCrisp,
                                       [&](int y, int x) { return isWall(x, y); }));
    };
    const auto [columns, rows] = findBoth(std::max(crop.across.size(), crop.down.size()));
    if (!columns || !rows) return std::nullopt;
    const auto [finer, coarser] = std::minmax(
        *columns, *rows,
        [](const GridLines& one, const GridLines& other) { return one.period() < other.period(); });
    // Where few walls run one way, that side says little. Then cells are most likely square.
    const bool areUnlike = coarser.period() > 1.2 * finer.period();
    auto tiles = tilesOn(inks, crop, *columns, *rows);
    if (!areUnlike || (tiles && coarser.stripes.size() > 5)) return tiles;
    const auto [evenColumns, evenRows] = findBoth(1.05 * finer.period());
    auto even = evenColumns && evenRows ? tilesOn(inks, crop, *evenColumns, *evenRows) : std::nullopt;
    return even ? even : tiles;
}

}  // namespace clew
