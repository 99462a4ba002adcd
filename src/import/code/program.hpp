#pragma once

#include <span>
#include <string>

#include "base/reporter.hpp"
#include "import/code/tables.hpp"
#include "maze/grid.hpp"

namespace clew {

/// Whether the code is no more than the table and its declaration.
bool standsAlone(const Table& table);

/// Returns false, after an error, where the code may make another maze of the table than the `grid` that is
/// written out: it gives a tile one of the `walls`, opens a wall, or declares more than it fills.
bool checkAsWritten(const Table& table, const Grid& grid, std::span<const std::string> walls,
                    Reporter& reporter);

}  // namespace clew
