#include "import/picture/proof.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// Of the walls' area: room for round corners and specks.
constexpr double mostDisagreement = 0.04;
/// A wider picture is read a pixel a tile only if it has an outer wall: line art and dithering have none.
constexpr int mostLoosePixels = 100;

/// The pixels of a row or a column that are at least `inset` from its edges.
Extent insideOf(const std::vector<double>& edges, int index, double inset) {
    return {static_cast<int>(std::ceil(edges[index] + inset - 0.01)),
            static_cast<int>(std::floor(edges[index + 1] - inset + 0.01))};
}

double pitchOf(const std::vector<double>& edges) {
    return (edges.back() - edges.front()) / static_cast<double>(edges.size() - 1);
}

bool isPost(const Tiles& tiles, int row, int col) {
    return tiles.hasThinLines && row % 2 + col % 2 == 0;
}

/// As where a route, taken for a wall, has halved the lattice.
bool hasManyLonePosts(const Tiles& tiles) {
    int lead = -10;
    for (int row = 2; row + 2 < tiles.rows(); row += 2) {
        for (int col = 2; col + 2 < tiles.cols(); col += 2)
            lead += tiles.isWall(row - 1, col) || tiles.isWall(row + 1, col) || tiles.isWall(row, col - 1) ||
                            tiles.isWall(row, col + 1)
                        ? -1
                        : 5;
    }
    return lead > 0;
}

/// Hardly a wall or a passage is one tile wide, so the lattice is finer than the maze's.
bool hasNothingNarrow(const Tiles& tiles) {
    int lead = 0;
    for (int row = 1; row + 1 < tiles.rows(); ++row) {
        for (int col = 1; col + 1 < tiles.cols(); ++col) {
            const bool isWall = tiles.isWall(row, col);
            if (tiles.isWall(row - 1, col) != isWall) lead += tiles.isWall(row + 1, col) != isWall ? -20 : 1;
            if (tiles.isWall(row, col - 1) != isWall) lead += tiles.isWall(row, col + 1) != isWall ? -20 : 1;
        }
    }
    return lead > 0;
}

/// So few soft edges fit more than one lattice.
bool hasFewOblongBlocks(const Tiles& tiles) {
    const double aspect = pitchOf(tiles.rowEdges) / pitchOf(tiles.colEdges);
    return std::min(tiles.rows(), tiles.cols()) < 15 && std::max(aspect, 1 / aspect) > 1.2;
}

/// The mean colour of the middle of a tile.
Shade shadeOfTile(const Tiles& tiles, const Inks& inks, int row, int col) {
    const auto place = [](const std::vector<double>& edges, int index, double share) {
        return static_cast<int>(edges[index] + share * (edges[index + 1] - edges[index]));
    };
    Shade sum;
    for (const double down : {0.4, 0.6}) {
        for (const double across : {0.4, 0.6})
            sum = sum + inks.shadeAt(place(tiles.colEdges, col, across), place(tiles.rowEdges, row, down));
    }
    return sum * 0.25;
}

}  // namespace

bool agreesWithPicture(const Tiles& tiles, const Inks& inks) {
    const double pitch = std::min(pitchOf(tiles.rowEdges), pitchOf(tiles.colEdges));
    const double softEdge = 1 + pitch / (tiles.isSquared ? 5 : 12);
    if (pitch <= 2) return true;
    double wallArea = 0;
    double wrong = 0;
    for (int row = 0; row < tiles.rows(); ++row) {
        const Extent down = insideOf(tiles.rowEdges, row, softEdge);
        for (int col = 0; col < tiles.cols(); ++col) {
            const bool isWall = tiles.isWall(row, col);
            if (isWall)
                wallArea += (tiles.rowEdges[row + 1] - tiles.rowEdges[row]) *
                            (tiles.colEdges[col + 1] - tiles.colEdges[col]);
            if (tiles.at(row, col) > Inks::wall || isPost(tiles, row, col)) continue;
            const Extent across = insideOf(tiles.colEdges, col, softEdge);
            for (int y = down.from; y < down.to; ++y) {
                for (int x = across.from; x < across.to; ++x)
                    wrong += (inks.at(x, y) == Inks::wall) != isWall ? 1 : 0;
            }
        }
    }
    return wrong <= mostDisagreement * wallArea;
}

bool suitsItsLattice(const Tiles& tiles, const Palette& palette) {
    if (!palette.hasFewColours &&
        (tiles.hasThinLines ? hasManyLonePosts(tiles) : hasFewOblongBlocks(tiles) || hasNothingNarrow(tiles)))
        return false;
    if (tiles.coloured() > std::ranges::count(tiles.inks, Inks::wall)) return false;
    if (palette.third && !tiles.hasThinLines && pitchOf(tiles.colEdges) >= 2 && hasNothingNarrow(tiles))
        return false;
    // Blur leaves nothing of very small blocks. A floor in pieces is more likely the walls of a maze in the
    // other colour.
    if (!palette.isCrisp && !tiles.hasThinLines && (pitchOf(tiles.colEdges) < 2.5 || !tiles.isConnected()))
        return false;
    // Walls are the even rows and columns, where those differ from the odd ones.
    const auto hasThinPassages = [](const std::vector<double>& edges) {
        return edges[1] - edges[0] > 2.5 * (edges[2] - edges[1]);
    };
    if (hasThinPassages(tiles.rowEdges) || hasThinPassages(tiles.colEdges)) return false;
    if (tiles.cols() > mostLoosePixels && pitchOf(tiles.colEdges) < 2 && !tiles.isWalledIn()) return false;

    std::vector<bool> rowDiffers(tiles.rows());
    std::vector<bool> colDiffers(tiles.cols());
    for (int row = 1; row < tiles.rows(); ++row) {
        for (int col = 1; col < tiles.cols(); ++col) {
            if (tiles.isWall(row, col) != tiles.isWall(row - 1, col)) rowDiffers[row] = true;
            if (tiles.isWall(row, col) != tiles.isWall(row, col - 1)) colDiffers[col] = true;
        }
    }
    const auto differing = std::ranges::count(rowDiffers, true) + std::ranges::count(colDiffers, true);
    // Small tiles may be mere pixels, so more is asked of them.
    return static_cast<double>(differing) >=
           (pitchOf(tiles.colEdges) < 4 ? 0.5 : 0.3) * (tiles.rows() + tiles.cols() - 2);
}

std::optional<Shade> colourAmongWalls(const Tiles& tiles, const Inks& inks) {
    const Palette& palette = inks.palette();
    const double thinnest =
        std::min(tiles.rowEdges[1] - tiles.rowEdges[0], tiles.colEdges[1] - tiles.colEdges[0]);
    // Blur pales a thin wall by as much as it happens to straddle two pixels.
    if (thinnest < 4 && !palette.hasFewColours) return std::nullopt;
    std::vector<Shade> shades;
    for (int row = 0; row < tiles.rows(); ++row) {
        for (int col = 0; col < tiles.cols(); ++col) {
            if (tiles.isWall(row, col) && !isPost(tiles, row, col))
                shades.push_back(shadeOfTile(tiles, inks, row, col));
        }
    }
    const auto distanceOf = [&](Shade shade) { return (shade - palette.wall).squared(); };
    const auto strangest = std::ranges::max_element(shades, {}, distanceOf);
    if (strangest == shades.end() ||
        distanceOf(*strangest) < 0.05 * (palette.wall - palette.floor).squared() + 3)
        return std::nullopt;
    return *strangest;
}

}  // namespace clew
