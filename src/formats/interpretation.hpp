#pragma once

#include <optional>

#include "formats/dialects.hpp"
#include "formats/sheet.hpp"

namespace clew {

/// The cell that an option names, or all that hold its symbol.
std::vector<Cell> cellsAt(const CellOrSymbol& given, const Sheet& sheet);

/// Finds what a sheet's symbols mean. Empty, after an error, where that would be a guess.
std::optional<Meanings> explain(const Sheet& sheet, Outline::Notation notation, const ReadOptions& options,
                                Reporter& reporter);

Grid tilesOf(const Sheet& sheet, const Meanings& meanings);

}  // namespace clew
