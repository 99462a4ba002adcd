#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "import/picture/inks.hpp"

namespace clew {

/// The inks of a picture's tiles.
struct Tiles {
    int rows() const { return static_cast<int>(rowEdges.size()) - 1; }
    int cols() const { return static_cast<int>(colEdges.size()) - 1; }
    std::uint8_t at(int row, int col) const { return inks[static_cast<std::size_t>(row) * cols() + col]; }
    bool isWall(int row, int col) const { return at(row, col) == Inks::wall; }

    /// Tiles that are neither wall nor floor.
    int coloured() const;
    /// Tiles of the border that are no wall.
    int openings() const;
    bool isWalledIn() const;
    /// With room on all four sides.
    bool liesInside(Crop box) const {
        return box.down.from + 1 < rowEdges.front() && box.across.from + 1 < colEdges.front() &&
               box.down.to - 1 > rowEdges.back() && box.across.to - 1 > colEdges.back();
    }
    /// Nearly all of its floor is of one piece.
    bool isConnected() const;
    bool hasSolidCell() const;
    /// Its lines are at most half as wide as its cells, and no cell is filled. Such lines can only be walls.
    bool isLineDrawing() const {
        return hasThinLines && 2 * (colEdges[1] - colEdges[0]) <= colEdges[2] - colEdges[1] &&
               !hasSolidCell();
    }

    /// Where each row and column begins in the picture, and then where the last ends.
    std::vector<double> rowEdges;
    std::vector<double> colEdges;
    /// Lines and cells take turns, and the lines are clearly the thinner.
    bool hasThinLines = false;
    /// Lines were drawn between all tiles.
    bool isSquared = false;
    std::vector<std::uint8_t> inks;
};

/// Finds the lattice on which a crop's walls lie, and samples it. Empty where there is none, or where a tile
/// is neither plainly wall nor plainly not.
std::optional<Tiles> sampleTiles(const Inks& inks, Crop crop);

}  // namespace clew
