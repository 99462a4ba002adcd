#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "maze/grid.hpp"

namespace clew {

/// Numbers that a file gives beside its grid. Files disagree on their order and base, so they never place a
/// start or an exit. They only stop one from being assumed.
struct Coordinates {
    struct Pair {
        std::array<std::size_t, 2> numbers;
        std::string_view at;
    };

    /// Takes the whole numbers of a line, two at a time.
    void note(std::string_view line);
    /// The first pair within the grid that is neither its size nor, in their turn, its start and its exit.
    std::optional<std::string_view> against(const Grid& grid) const;

    /// A line of nothing but numbers, which speaks against any.
    std::string_view bareNumbers;
    std::vector<Pair> pairs;
};

}  // namespace clew
