#include "import/picture/tracing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

#include "import/picture/grid_lines.hpp"
#include "import/picture/inks.hpp"

namespace clew {
namespace {

/// A wider picture is read a pixel a tile only if it has an outer wall.
constexpr int mostLoosePixels = 100;

/// A range of pixels, without its end.
struct Extent {
    int from = 0;
    int to = 0;

    int size() const { return to - from; }
};

struct Crop {
    Extent across;
    Extent down;
};

/// From the first line to the last that has so great a share of the fullest line's wall.
Extent extentOf(const std::vector<int>& walls, double share) {
    const auto counts = [least = share * std::ranges::max(walls)](int count) { return count > least; };
    return {static_cast<int>(std::ranges::find_if(walls, counts) - walls.begin()),
            static_cast<int>(walls.rend() - std::find_if(walls.rbegin(), walls.rend(), counts))};
}

struct Crops {
    Crop aroundInk;
    /// Without a caption or an arrow, if it leaves out no more than that.
    std::optional<Crop> aroundWalls;
};

Crops cropsOf(const Inks& inks) {
    std::vector<int> columns(inks.width);
    std::vector<int> rows(inks.height);
    for (int y = 0; y < inks.height; ++y) {
        for (int x = 0; x < inks.width; ++x) {
            const int isWall = inks.at(x, y) == Inks::wall ? 1 : 0;
            columns[x] += isWall;
            rows[y] += isWall;
        }
    }
    const Crop inner{extentOf(columns, 0.5), extentOf(rows, 0.5)};
    const auto holdsMost = [](const std::vector<int>& walls, Extent extent) {
        return extent.size() > 0 &&
               std::accumulate(walls.begin() + extent.from, walls.begin() + extent.to, 0.0) >=
                   0.6 * std::accumulate(walls.begin(), walls.end(), 0.0);
    };
    return {{extentOf(columns, 0), extentOf(rows, 0)},
            holdsMost(columns, inner.across) && holdsMost(rows, inner.down) ? std::optional(inner)
                                                                            : std::nullopt};
}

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

/// The inks of a picture's tiles.
struct Tiles {
    int rows;
    int cols;
    bool hasThinLines;
    std::vector<std::uint8_t> inks;

    std::uint8_t at(int row, int col) const { return inks[static_cast<std::size_t>(row) * cols + col]; }

    std::ptrdiff_t walls() const { return std::ranges::count(inks, Inks::wall); }

    bool hasSolidCell() const {
        for (int row = 1; row < rows; row += 2) {
            for (int col = 1; col < cols; col += 2) {
                if (at(row, col) == Inks::wall) return true;
            }
        }
        return false;
    }

    int openings() const {
        const auto isOpen = [this](int row, int col) { return at(row, col) == Inks::wall ? 0 : 1; };
        int count = 0;
        for (int row = 0; row < rows; ++row) count += isOpen(row, 0) + isOpen(row, cols - 1);
        for (int col = 0; col < cols; ++col) count += isOpen(0, col) + isOpen(rows - 1, col);
        return count;
    }

    bool isWalledIn() const { return openings() <= std::max(4, (rows + cols) / 5); }
};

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
    // A cell between thin lines may hold a dot or a letter.
    const bool isCell = hasThinLines && !across.isLine && !down.isLine;
    const auto* colour = std::max_element(counts.begin() + Inks::grey, counts.end());
    if (counts[Inks::wall] > (across.isLine || down.isLine ? 0.65 : 0.85) * whole) return Inks::wall;
    if (*colour > (across.isLine || down.isLine ? 0.65 : 0.2) * whole)
        return static_cast<std::uint8_t>(colour - counts.begin());
    if (isCell) return counts[Inks::wall] > 0.08 * whole ? Inks::mark : Inks::floor;
    return counts[Inks::wall] < (hasThinLines ? 0.35 : 0.15) * whole ? std::optional(Inks::floor)
                                                                     : std::nullopt;
}

/// Squared paper has every line, and its tiles are the squares.
Tiles withoutSquaring(Tiles tiles) {
    Tiles squares{tiles.rows / 2, tiles.cols / 2, false, {}};
    for (int row = 0; row < tiles.rows; ++row) {
        for (int col = 0; col < tiles.cols; ++col) {
            if (row % 2 + col % 2 == 2) squares.inks.push_back(tiles.at(row, col));
            if (row % 2 + col % 2 == 1 && tiles.at(row, col) == Inks::floor) return tiles;
        }
    }
    return squares;
}

/// Empty where the ruling does not suit the picture after all.
std::optional<Tiles> tilesOn(const Inks& inks, Crop crop, const GridLines& columns, const GridLines& rows) {
    const auto [across, down] = crop;
    const std::vector<Probe> columnProbes = probesOf(columns, across, inks.width);
    Tiles tiles{static_cast<int>(rows.stripes.size()), static_cast<int>(columns.stripes.size()),
                columns.hasThinLines && rows.hasThinLines};
    for (const Probe& row : probesOf(rows, down, inks.height)) {
        for (const Probe& column : columnProbes) {
            const auto ink = inkOfTile(inks, column, row, tiles.hasThinLines);
            if (!ink) return std::nullopt;
            tiles.inks.push_back(*ink);
        }
    }
    if (std::min(tiles.rows, tiles.cols) < 3 || tiles.walls() == std::ssize(tiles.inks)) return std::nullopt;
    // Line art and dithering lie on their pixels too.
    const bool isOfManyPixels = tiles.cols > mostLoosePixels && 2 * tiles.cols > across.size();
    if (isOfManyPixels && !tiles.isWalledIn()) return std::nullopt;
    return tiles.hasThinLines ? withoutSquaring(std::move(tiles)) : std::move(tiles);
}

std::optional<Tiles> tilesIn(const Inks& inks, Crop crop) {
    if (std::min(crop.across.size(), crop.down.size()) < 2) return std::nullopt;
    const auto isWall = [&](int x, int y) {
        return inks.at(crop.across.from + x, crop.down.from + y) == Inks::wall;
    };
    const auto findBoth = [&](double longest) {
        return std::pair(findGridLines(crop.across.size(), crop.down.size(), longest, inks.isCrisp, isWall),
                         findGridLines(crop.down.size(), crop.across.size(), longest, inks.isCrisp,
                                       [&](int y, int x) { return isWall(x, y); }));
    };
    const auto [columns, rows] = findBoth(std::max(inks.width, inks.height));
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

std::optional<Tiles> tilesIn(const Inks& inks) {
    const auto [aroundInk, aroundWalls] = cropsOf(inks);
    std::optional<Tiles> tiles = aroundWalls ? tilesIn(inks, *aroundWalls) : std::nullopt;
    if (!tiles || !tiles->isWalledIn()) tiles = tilesIn(inks, aroundInk);
    if (!tiles || tiles->isWalledIn()) return tiles;
    // Without an outer wall, what looked like a margin is floor.
    auto whole = tilesIn(inks, {{0, inks.width}, {0, inks.height}});
    return whole && !whole->hasThinLines && !tiles->hasThinLines ? whole : tiles;
}

struct ShadeChoice {
    std::optional<Tiles> tiles;
    /// Where either shade could be the wall, the one that these tiles take for it.
    std::optional<Inks::Walls> doubtfulWalls;
};

/// Walls are dark, unless the light shade makes the better maze.
ShadeChoice chooseShade(const Bitmap& bitmap) {
    std::optional<Tiles> dark = tilesIn(Inks(bitmap, Inks::Walls::Dark));
    const bool darkEncloses = dark && dark->isWalledIn();
    if (darkEncloses && dark->hasThinLines) return {std::move(dark)};
    std::optional<Tiles> light = tilesIn(Inks(bitmap, Inks::Walls::Light));
    if (!light || !light->isWalledIn()) return {std::move(dark)};
    if (light->hasThinLines) {
        // Thin lines can only be walls, whatever their colour; but a narrow margin looks like one too.
        const bool darkIsAMaze = darkEncloses && 3 * dark->walls() <= 2 * std::ssize(dark->inks);
        return {std::move(darkIsAMaze || light->hasSolidCell() ? dark : light)};
    }
    if (!dark) return {};

    // An unbroken ring outside the other's is a margin, and a ring just inside it is a corridor.
    const bool isOutside = light->rows > dark->rows && light->cols > dark->cols;
    const bool isRing = std::min(light->rows, light->cols) >= 5 && light->openings() <= 2 &&
                        light->walls() == std::ranges::count(dark->inks, Inks::floor);
    const bool isDeepInside = isRing && light->rows + 4 <= dark->rows && light->cols + 4 <= dark->cols;
    const bool isInDoubt = !darkEncloses || (isOutside && light->openings() > 0) || isDeepInside;
    if (!isInDoubt) return {std::move(dark)};
    return isOutside ? ShadeChoice{std::move(light), Inks::Walls::Light}
                     : ShadeChoice{std::move(dark), Inks::Walls::Dark};
}

}  // namespace

tl::expected<Tracing, std::string> tracePicture(std::string_view bytes) {
    const auto bitmap = Bitmap::decode(bytes);
    if (!bitmap) return tl::unexpected(bitmap.error());
    const auto [tiles, doubtfulWalls] = chooseShade(*bitmap);
    if (!tiles) return tl::unexpected<std::string>("this picture shows no maze on a regular lattice");

    const bool isWallUnclear = doubtfulWalls.has_value();
    auto names = Inks::names;
    if (isWallUnclear) {
        names[Inks::wall] = "dark";
        names[Inks::floor] = "light";
        if (doubtfulWalls == Inks::Walls::Light) std::swap(names[Inks::wall], names[Inks::floor]);
    }
    Tracing tracing{.colouredTiles = static_cast<int>(std::ranges::count_if(
                        tiles->inks, [](std::uint8_t ink) { return ink > Inks::wall; })),
                    .isWallUnclear = isWallUnclear};
    for (int row = 0; row < tiles->rows; ++row) {
        for (int col = 0; col < tiles->cols; ++col) {
            if (col > 0 && (isWallUnclear || tracing.colouredTiles > 0)) tracing.rows += ',';
            tracing.rows += names[tiles->at(row, col)];
        }
        tracing.rows += '\n';
    }
    return tracing;
}

}  // namespace clew
