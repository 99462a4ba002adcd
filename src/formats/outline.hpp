#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/cells.hpp"
#include "formats/header.hpp"
#include "formats/reader.hpp"
#include "formats/reporter.hpp"
#include "maze/level.hpp"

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
    /// A further line of numbers, if there is one.
    std::string_view coordinates;
    /// Nothing but Clew's header stands around the rows.
    bool bare = true;
    Besides besides = Besides::Nothing;

    Separator separator = Separator::None;
    std::vector<std::string_view> rows;
};

/// Empty, after an error, where there is no grid to read.
std::optional<Outline> outlineOf(Reporter& reporter);

/// Refuses a grid with too many `things`: "rows" or "columns".
void reportTooLarge(Reporter& reporter, std::string_view at, std::string_view things);

}  // namespace clew
