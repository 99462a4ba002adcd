#pragma once

#include "game/editor/document.hpp"

namespace clew {

/// A rectangle of tiles, both corners included.
struct Area {
    Cell first;
    Cell last;

    /// The area between any two opposite corners.
    static Area spanning(Cell a, Cell b);

    int rows() const { return last.row - first.row + 1; }
    int cols() const { return last.col - first.col + 1; }
    bool contains(Cell cell) const {
        return cell.row >= first.row && cell.row <= last.row && cell.col >= first.col && cell.col <= last.col;
    }
};

// These add to the document's open edit.

/// Puts down one tile. A level has one start and one Minotaur, so a new one replaces the old.
void place(Document& document, Cell cell, Tile tile);
/// A line without diagonal gaps, so that it works as a wall and as a passage.
void drawLine(Document& document, Cell from, Cell to, Tile tile);
void drawFrame(Document& document, Area area, Tile tile);
void fillArea(Document& document, Area area, Tile tile);
/// Replaces the connected tiles that are like the one at `seed`.
void floodFill(Document& document, Cell seed, Tile tile);
void paste(Document& document, const Grid& piece, Cell corner);

/// The place that stays put in a resize, by its row and column of three.
struct Anchor {
    int row = 0;
    int col = 0;
};

/// A wall all round the grid stays all round it.
Grid resized(const Grid& grid, GridSize size, Anchor anchor);
Grid copyOf(const Grid& grid, Area area);

/// An empty walled room with a start and an exit.
Level blankLevel(GridSize size = {13, 21});

}  // namespace clew
