#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

inline constexpr std::string_view csvSeparators = ",;\t:| ";

struct CsvRow {
    /// Where it begins, counted from 1.
    std::size_t line = 0;
    /// Trimmed, and without the empty ones at its end.
    std::vector<std::string> cells;
    /// Its last cell has a quote that is never closed.
    bool isBroken = false;
};

/// The first rows that hold anything. `separator` is one of `csvSeparators`.
std::vector<CsvRow> readCsv(std::string_view text, char separator, std::size_t mostRows);

/// For a spreadsheet, a cell that would be a formula gets an apostrophe before it.
enum class CsvFor { Clew, Spreadsheet };
std::string writeCsv(std::span<const std::vector<std::string>> rows, CsvFor reader);

}  // namespace clew
