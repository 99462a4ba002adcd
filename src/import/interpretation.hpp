#pragma once

#include <optional>

#include "import/cell_table.hpp"
#include "import/dialects.hpp"

namespace clew {

/// The cell that an option names, or all that hold its symbol.
std::vector<Cell> cellsAt(const CellOrSymbol& given, const CellTable& table);

/// Finds what a table's symbols mean. Empty, after an error, where that would be a guess.
std::optional<Meanings> explain(const CellTable& table, Outline::Notation notation,
                                const ReadOptions& options, Reporter& reporter);

Grid tilesOf(const CellTable& table, const Meanings& meanings);

}  // namespace clew
