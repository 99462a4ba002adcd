#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "import/text/cells.hpp"

namespace clew {

/// Rows that stand together in code: lists in a list, strings in a list, joined strings, the lines of one
/// string, or a run of like statements that each add a row.
struct Table {
    std::vector<std::string_view> rows;
    Separator separator = Separator::Gaps;

    std::string_view codeBefore;
    std::string_view codeAfter;
    /// It fills a pair of brackets, so that even one row is meant as a table.
    bool isEnclosed = false;
    /// Something that is no row, so that the rows are not the whole of it. Empty at the code's end.
    std::optional<std::string_view> stray;
};

/// All but those that are printed, in the order of the code.
std::vector<Table> tablesIn(std::string_view code);

}  // namespace clew
