#pragma once

#include "base/reporter.hpp"
#include "import/cell_table.hpp"
#include "import/dialects.hpp"
#include "import/reader.hpp"

namespace clew {

/// Settles the start and the exits of a grid just read from a table.
class EndpointPlacer {
public:
    EndpointPlacer(Grid& grid, const CellTable& table, const Meanings& meanings, const ReadOptions& options,
                   Reporter& reporter)
        : grid_(&grid), table_(&table), meanings_(&meanings), options_(&options), reporter_(&reporter) {}

    /// Puts the options' start and exits in place of the file's. Returns false after an error.
    bool applyOptions();

    /// Returns false, after an error, where a grid of 0 and 1 may have 0 as its wall.
    bool checkWall();

    /// Places what is still unmarked and says so, unless the file's `coordinates` may say otherwise. Where
    /// there is a particular reason for that, returns advice that leads up to "pass --start".
    std::string assume(const Coordinates& coordinates);
    bool hasAssumed() const { return hasAssumed_; }

private:
    bool checkNoStartLeftOver();
    /// Whether it is a walled maze with a way out, seen with 0 as wall.
    bool leadsOutInverted() const;
    bool place(const CellOrSymbol& given, Tile endpoint);
    bool place(Cell cell, Tile endpoint, const std::string& option);

    Grid* grid_;
    const CellTable* table_;
    const Meanings* meanings_;
    const ReadOptions* options_;
    Reporter* reporter_;
    bool hasAssumed_ = false;
};

}  // namespace clew
