#include "game/editor/turning.hpp"

#include <algorithm>

namespace clew {

Direction turned(Direction direction, Turn turn) {
    // In a grid of one tile, a step from that tile turns about it.
    const Cell step = turned(neighbour({}, direction), turn, {1, 1});
    return *std::ranges::find(allDirections, step, [](Direction way) { return neighbour({}, way); });
}

Tile turned(Tile tile, Turn turn) {
    const auto arrow = arrowOf(tile);
    return arrow ? arrowTile(turned(*arrow, turn)) : tile;
}

Cell turned(Cell cell, Turn turn, GridSize size) {
    const Cell opposite{size.rows - 1 - cell.row, size.cols - 1 - cell.col};
    return turn == Turn::LeftRight   ? Cell{cell.row, opposite.col}
           : turn == Turn::TopBottom ? Cell{opposite.row, cell.col}
                                     : Cell{cell.col, opposite.row};
}

Grid turned(const Grid& grid, Turn turn) {
    const GridSize size{grid.rows(), grid.cols()};
    Grid image = turn == Turn::Clockwise ? Grid(size.cols, size.rows) : Grid(size.rows, size.cols);
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col)
            image.set(turned({row, col}, turn, size), turned(grid.at({row, col}), turn));
    }
    return image;
}

Level turned(Level level, Turn turn) {
    level.grid = turned(level.grid, turn);
    for (Direction& direction : level.header.strategy.order) direction = turned(direction, turn);
    return level;
}

}  // namespace clew
