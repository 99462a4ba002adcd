#include "game/editor/drawing.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace clew {
namespace {

Area wholeOf(GridSize size) {
    return {{0, 0}, {size.rows - 1, size.cols - 1}};
}

bool isWalledIn(const Grid& grid) {
    const auto isWall = [](Tile tile) { return tile == Tile::Wall; };
    for (int row = 0; row < grid.rows(); ++row) {
        const auto tiles = grid.row(row);
        const bool isEdge = row == 0 || row == grid.rows() - 1;
        if (isEdge ? !std::ranges::all_of(tiles, isWall) : !isWall(tiles.front()) || !isWall(tiles.back()))
            return false;
    }
    return true;
}

}  // namespace

Area Area::spanning(Cell a, Cell b) {
    return {{std::min(a.row, b.row), std::min(a.col, b.col)},
            {std::max(a.row, b.row), std::max(a.col, b.col)}};
}

void place(Document& document, Cell cell, Tile tile) {
    if (isUnique(tile) && document.grid().contains(cell)) {
        document.grid().forEachFeature([&](Cell other, Tile there) {
            if (there == tile && other != cell) document.set(other, Tile::Floor);
        });
    }
    document.set(cell, tile);
}

void drawLine(Document& document, Cell from, Cell to, Tile tile) {
    const int rows = std::abs(to.row - from.row);
    const int cols = std::abs(to.col - from.col);
    document.set(from, tile);
    for (Cell at = from; at != to; document.set(at, tile)) {
        if ((1 + 2 * std::abs(at.col - from.col)) * rows > (1 + 2 * std::abs(at.row - from.row)) * cols) {
            at.row += to.row < from.row ? -1 : 1;
        } else {
            at.col += to.col < from.col ? -1 : 1;
        }
    }
}

void drawFrame(Document& document, Area area, Tile tile) {
    const auto [first, last] = area;
    fillArea(document, {first, {first.row, last.col}}, tile);
    fillArea(document, {{last.row, first.col}, last}, tile);
    fillArea(document, {first, {last.row, first.col}}, tile);
    fillArea(document, {{first.row, last.col}, last}, tile);
}

void fillArea(Document& document, Area area, Tile tile) {
    for (int row = area.first.row; row <= area.last.row; ++row) {
        for (int col = area.first.col; col <= area.last.col; ++col) document.set({row, col}, tile);
    }
}

void floodFill(Document& document, Cell seed, Tile tile) {
    const Grid& grid = document.grid();
    const Tile old = grid.at(seed);
    if (old == tile) return;
    const auto isOld = [&](Cell cell) { return grid.contains(cell) && grid.at(cell) == old; };

    // A row at a time, left to right, which the document stores as one run.
    for (std::vector<Cell> seeds{seed}; !seeds.empty();) {
        Cell at = seeds.back();
        seeds.pop_back();
        if (!isOld(at)) continue;
        while (isOld(neighbour(at, Direction::Left))) --at.col;
        for (const int left = at.col; isOld(at); ++at.col) {
            document.set(at, tile);
            for (const Cell beside : {neighbour(at, Direction::Up), neighbour(at, Direction::Down)}) {
                const bool beginsRun = at.col == left || !isOld(neighbour(beside, Direction::Left));
                if (beginsRun && isOld(beside)) seeds.push_back(beside);
            }
        }
    }
}

void paste(Document& document, const Grid& piece, Cell corner) {
    std::map<Tile, Cell> unique;
    for (int row = 0; row < piece.rows(); ++row) {
        for (int col = 0; col < piece.cols(); ++col) {
            const Cell cell{corner.row + row, corner.col + col};
            const Tile tile = piece.at({row, col});
            document.set(cell, tile);
            if (isUnique(tile)) unique[tile] = cell;
        }
    }
    for (const auto& [tile, cell] : unique) place(document, cell, tile);
}

Grid resized(const Grid& grid, GridSize size, Anchor anchor) {
    const int border = isWalledIn(grid) ? 1 : 0;
    const Area kept{{border, border}, {grid.rows() - 1 - border, grid.cols() - 1 - border}};
    const Cell shift{(size.rows - grid.rows()) * anchor.row / 2, (size.cols - grid.cols()) * anchor.col / 2};
    Grid result(size.rows, size.cols, Tile::Wall);
    for (int row = border; row < size.rows - border; ++row) {
        for (int col = border; col < size.cols - border; ++col) {
            const Cell from{row - shift.row, col - shift.col};
            // A wall that met the outer one still does, or growing would open shortcuts.
            const Cell nearest{std::max(std::min(from.row, kept.last.row), border),
                               std::max(std::min(from.col, kept.last.col), border)};
            const bool isWall = border > 0 && kept.contains(nearest) && grid.at(nearest) == Tile::Wall;
            result.set({row, col}, kept.contains(from) ? grid.at(from) : isWall ? Tile::Wall : Tile::Floor);
        }
    }
    return result;
}

Grid copyOf(const Grid& grid, Area area) {
    Grid piece(area.rows(), area.cols());
    for (int row = 0; row < piece.rows(); ++row) {
        for (int col = 0; col < piece.cols(); ++col) {
            piece.set({row, col}, grid.at({area.first.row + row, area.first.col + col}));
        }
    }
    return piece;
}

Level blankLevel(GridSize size) {
    Document document({.grid = Grid(size.rows, size.cols)});
    drawFrame(document, wholeOf(size), Tile::Wall);
    document.set({1, 1}, Tile::Start);
    document.set({size.rows - 2, size.cols - 2}, Tile::Exit);
    return document.level();
}

}  // namespace clew
