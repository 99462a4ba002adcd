#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/geometry.hpp"
#include "maze/tile.hpp"

namespace clew {

inline constexpr int maxSide = 10'001;
/// Keys multiply the positions to search by up to sixteen.
inline constexpr int maxSideWithKeys = 2'049;
inline constexpr int maxSideWithMinotaur = 65;

/// A tile's place in a grid's flat storage.
using TileIndex = std::uint32_t;

/// A rectangle of tiles, stored inside a border of wall so that no move needs a bounds check.
class Grid {
public:
    Grid() : Grid(0, 0) {}
    Grid(int rows, int cols, Tile fill = Tile::Floor);

    int rows() const { return rows_; }
    int cols() const { return cols_; }
    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
    }

    /// Everything outside the grid is wall.
    Tile at(Cell cell) const { return contains(cell) ? tiles_[index(cell)] : Tile::Wall; }
    void set(Cell cell, Tile tile) { tiles_[index(cell)] = tile; }
    std::span<Tile> row(int row) { return std::span(tiles_).subspan(index({row, 0}), cols_); }
    std::span<const Tile> row(int row) const { return std::span(tiles_).subspan(index({row, 0}), cols_); }

    /// The flat storage, border included.
    std::span<const Tile> tiles() const { return tiles_; }
    Tile operator[](TileIndex index) const { return tiles_[index]; }
    TileIndex index(Cell cell) const {
        return static_cast<TileIndex>((cell.row + 1) * stride() + cell.col + 1);
    }
    Cell cell(TileIndex index) const {
        return {static_cast<int>(index) / stride() - 1, static_cast<int>(index) % stride() - 1};
    }
    /// What a step in this direction adds to an index.
    int offset(Direction direction) const {
        const Cell step = neighbour({}, direction);
        return step.row * stride() + step.col;
    }

    /// Calls `visit(Cell, Tile)` in reading order for each tile that is neither wall nor floor.
    template <class Visit>
    void forEachFeature(Visit visit) const {
        for (int r = 0; r < rows_; ++r) {
            if (!hasFeature(r)) continue;
            const auto line = row(r);
            for (int c = 0; c < cols_; ++c) {
                if (line[c] != Tile::Wall && line[c] != Tile::Floor) visit(Cell{r, c}, line[c]);
            }
        }
    }

    /// Where the outermost rows and columns have this tile, in reading order.
    std::vector<Cell> onBorder(Tile tile) const;
    /// How many tiles are floor or ice.
    std::size_t groundTiles() const;
    /// How many are not wall.
    std::size_t openTiles() const;

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    int stride() const { return cols_ + 2; }
    bool hasFeature(int row) const;

    int rows_;
    int cols_;
    std::vector<Tile> tiles_;
};

}  // namespace clew
