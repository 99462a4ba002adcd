#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/view/shown_search.hpp"

namespace clew {

/// What a search does next, and why.
struct Thought {
    std::string sentence;
    /// The moves that it looks at and cannot take.
    std::vector<Direction> refused;
    /// The one that it makes, or those whose ends it queues.
    std::vector<Direction> taken;
};

Thought explain(const ShownSearch& search);

/// How a search stands, or how it ended, in a few words.
std::string standingOf(const ShownSearch& search);

/// The wall follower's own left and right would be mixed up with the map's.
constexpr std::string_view compassNameOf(Direction direction) {
    return std::array{"north", "south", "west", "east"}[indexOf(direction)];
}
/// Why the backtracker takes its marks back on this level. Empty where it does not.
std::string lessonOf(const ShownSearch& search);

}  // namespace clew
