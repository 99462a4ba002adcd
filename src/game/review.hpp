#pragma once

#include <optional>
#include <vector>

#include "formats/reader.hpp"
#include "maze/best_build.hpp"
#include "maze/order_ranking.hpp"
#include "maze/survey.hpp"

namespace clew {

/// Something that is wrong with a level, or probably not what its author meant.
struct Finding : Remark {
    enum class Kind {
        Flaw,
        NoWayOut,
        DoorWithoutKey,
        UnreachableExit,
        UnreachableFloor,
        Unbeatable,
        IdleMinotaur,
        NothingToBuild,
        UnknownField
    };

    Kind kind;
};

struct Review {
    /// Errors come first. Of unreachable floor, a finding has only the first tile.
    std::vector<Finding> findings;
    /// Every tile but walls, ice and exits that no run can touch, in reading order.
    std::vector<Cell> unreachable;
    /// Empty for a level that cannot be played.
    std::optional<LevelStats> stats;
    RouteFacts routes;
    /// Of a walked level, where another order makes a closer race than its own.
    std::optional<OrderResult> closerRace;
    /// Of a building level with a way out, once it has been worked out.
    std::optional<BestBuild> best;
    /// Empty with no way out, and until a building level's best is known.
    std::optional<int> difficulty;
};

/// What `clew check` says of a level, but for a building level's best.
Task<Review> reviewing(const Board& board);
/// Adds that, which can take far longer than all the rest.
Task<Review> addingBest(Review review, const Board& board);
Review reviewUnplayable(const Level& level);

/// Options with which the reader also reports a playable level's findings, and leaves the rest in `review`.
ReadOptions withReview(ReadOptions options, Review& review);

}  // namespace clew
