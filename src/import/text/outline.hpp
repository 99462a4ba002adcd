#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "base/reporter.hpp"
#include "import/code/program.hpp"
#include "import/reader.hpp"
#include "import/text/cells.hpp"
#include "import/text/coordinates.hpp"
#include "maze/level.hpp"
#include "notation/header.hpp"

namespace clew {

/// The size that a file claims for its grid, which may be either way round.
struct StatedSize {
    std::size_t first = 0;
    std::size_t second = 0;
    std::string_view line;

    bool fits(std::size_t rows, std::size_t cols) const {
        return (first == rows && second == cols) || (first == cols && second == rows);
    }
};

/// A file's text, sorted into the grid's rows and what stands around them.
struct Outline {
    /// A dialect that the file names.
    enum class Notation { Unstated, Clew, MovingAi };

    Header header;
    std::optional<Excess> excess;
    Notation notation = Notation::Unstated;
    std::optional<StatedSize> size;
    Coordinates coordinates;
    /// Where the rows are in code.
    std::optional<Program> program;
    /// Nothing but Clew's header stands around the rows.
    bool bare = true;
    ExtraText extraText = ExtraText::Nothing;

    Separator separator = Separator::None;
    std::vector<std::string_view> rows;
};

/// The mazes that a text holds.
struct Outlines {
    /// The first row of each.
    std::vector<std::string_view> beginnings;
    /// Of the one that was asked for, or the only one. Empty after an error, or where there is none such.
    std::optional<Outline> chosen;
    /// It is a program that has no grid.
    bool isProgram = false;
};

/// `maze` counts from 1. The choice does not depend on any other option.
Outlines outlinesOf(Reporter& reporter, std::optional<std::size_t> maze);

/// Refuses a grid with too many `things`: "rows" or "columns".
void reportTooLarge(Reporter& reporter, std::string_view at, std::string_view things);

}  // namespace clew
