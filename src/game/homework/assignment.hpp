#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "generators/recipe.hpp"
#include "maze/strategy.hpp"

namespace clew {

/// All that a class's mazes follow from, besides who is in it.
struct Assignment {
    static constexpr int usualSide = 15;
    static constexpr int smallestSide = 11;
    /// A worksheet has room for no more.
    static constexpr int largestSide = 65;

    std::uint64_t number = 0;
    int side = usualSide;
    Strategy strategy;

    /// Reads what `seed` spells.
    static std::optional<Assignment> parse(std::string_view seed);
    /// The one thing that a teacher must keep: the number, and whatever is not as usual. "4821-21-RDLU-peek".
    std::string seed() const;
    Recipe recipe() const {
        return {.rows = side, .cols = side, .style = MazeStyle::Kruskal, .seed = number};
    }
};

}  // namespace clew
