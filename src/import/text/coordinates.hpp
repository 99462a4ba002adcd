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
    /// What a pair of numbers is known to be about.
    enum class Role {
        Start,
        Exit,
        /// Some tile that matters: a mark, or one that the program changes.
        Tile,
        /// It may be anything, such as a call's arguments.
        Unknown
    };

    struct Pair {
        std::array<std::size_t, 2> numbers;
        Role role;
        std::string_view at;
    };

    /// A file that has more says nothing with them.
    static constexpr std::size_t mostPairs = 200;

    /// Takes the numbers in a piece of text. One that is left over waits for the next of its role.
    void note(std::string_view text, Role role);
    /// Takes those of a line of prose, if it speaks of a start or an exit.
    void noteWords(std::string_view line);
    /// The first that speaks against a grid's start and exits.
    std::optional<std::string_view> against(const Grid& grid) const;

    /// A line of nothing but numbers, which speaks against any.
    std::string_view bareNumbers;
    std::vector<Pair> pairs;
    std::array<std::optional<std::size_t>, 4> leftOver;
};

/// By its words, or by a name such as `sx` or `y2`. Empty for any other.
std::optional<Coordinates::Role> roleOfName(std::string_view name);

}  // namespace clew
