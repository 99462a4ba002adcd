#pragma once

#include <string_view>
#include <vector>

#include "classroom/answer.hpp"

namespace clew {

struct PrintedTable {
    AnswerTable table;
    std::string_view place;
    /// Either way round.
    bool hasMazesSize = true;
};

/// The tables of digits in a program's output, whatever stands between their cells and around their rows.
std::vector<PrintedTable> tablesIn(std::string_view text, const Grid& grid);

}  // namespace clew
