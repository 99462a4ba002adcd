#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "import/code/tables.hpp"
#include "import/text/cells.hpp"
#include "import/text/coordinates.hpp"
#include "notation/header.hpp"

namespace clew {

/// One grid among code or other text.
struct Passage {
    std::vector<std::string_view> rows;
    Separator separator;
    /// The fields and comments of Clew's above it.
    std::vector<std::string_view> header;
    Coordinates coordinates;
    /// Where it is in code. Its rows are left out.
    std::optional<Table> table;
    bool hasTextAround = true;
    /// Why the rows are not the whole of it.
    std::optional<Excess> flaw;
};

struct Passages {
    /// Empty for the usual file, which is one grid below its header.
    std::vector<Passage> all;
    /// Empty too for this: a program without a grid.
    bool isProgram = false;
};

/// `lines` are of the `text`, and only its first if they are `cutShort`.
Passages findPassages(std::string_view text, std::span<const std::string_view> lines, bool cutShort);

}  // namespace clew
