#pragma once

#include "formats/dialects.hpp"
#include "formats/reader.hpp"
#include "formats/reporter.hpp"
#include "formats/sheet.hpp"

namespace clew {

/// Settles the start and the exits of a grid just read from a sheet.
class Marker {
public:
    Marker(Grid& grid, const Sheet& sheet, const Meanings& meanings, const ReadOptions& options,
           Reporter& reporter)
        : grid_(&grid), sheet_(&sheet), meanings_(&meanings), options_(&options), reporter_(&reporter) {}

    /// Puts the options' start and exits in place of the file's. Returns false after an error.
    bool applyOptions();

    /// Returns false, after an error, where a grid of 0 and 1 is a walled maze with 0 as its wall.
    bool checkWall();

    /// Places what is still unmarked and says so, unless the file's `coordinates` may say otherwise. Where
    /// there is a particular reason for that, returns advice that leads up to "pass --start".
    std::string assume(const Coordinates& coordinates);
    bool hasAssumed() const { return hasAssumed_; }

private:
    bool place(const CellOrSymbol& given, Tile mark);
    bool place(Cell cell, Tile mark, const std::string& option);

    Grid* grid_;
    const Sheet* sheet_;
    const Meanings* meanings_;
    const ReadOptions* options_;
    Reporter* reporter_;
    bool hasAssumed_ = false;
};

}  // namespace clew
