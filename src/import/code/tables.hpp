#pragma once

#include <string_view>
#include <vector>

#include "import/text/cells.hpp"
#include "import/text/coordinates.hpp"
#include "maze/geometry.hpp"

namespace clew {

/// Rows that stand together in code: lists in a list, strings in a list, joined strings, the lines of one
/// string, or a run of like statements that each add a row.
struct Table {
    std::vector<std::string_view> rows;
    Separator separator = Separator::Gaps;
    /// Something among the rows of a list that is no row, so that they are not the whole of it.
    std::string_view stray;
    bool isClosed = true;
    /// It has brackets of its own around it, so that even one row is meant as a table.
    bool isEnclosed = false;
    /// The last name that was assigned to before it.
    std::string_view name;
};

/// A statement such as `maze[3][5] = 0`.
struct Change {
    std::string_view name;
    Cell cell;
    std::string_view value;
};

struct Code {
    /// All but those that are printed.
    std::vector<Table> tables;
    std::vector<Change> changes;
    Coordinates coordinates;
};

Code scanCode(std::string_view text);

}  // namespace clew
