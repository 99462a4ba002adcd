#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "import/text/coordinates.hpp"

namespace clew {

/// The lines of one grid in a text.
struct Block {
    /// Those since the grid before.
    std::span<const std::string_view> above;
    std::span<const std::string_view> rows;
    Coordinates coordinates;
};

/// The longest run of lines that look like rows. Empty if no two do.
std::span<const std::string_view> coreOf(std::span<const std::string_view> lines);

/// Finds the grids among banners, prose and sizes. Empty for the usual file, where one grid follows at most
/// its title and some numbers.
std::vector<Block> findBlocks(std::span<const std::string_view> lines,
                              std::span<const std::string_view> core);

/// Whether it is one of the fields of Clew's header.
bool isKnownFieldLine(std::string_view line);

/// The numbers on a line that holds a few and nothing else, such as "8 7", "8,7" or "8x7".
std::vector<std::size_t> numbersOn(std::string_view line);

/// Lines of words or numbers that the usual file may have beside its grid.
inline constexpr std::size_t maxAsides = 24;

}  // namespace clew
