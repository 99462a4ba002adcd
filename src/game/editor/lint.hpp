#pragma once

#include <optional>
#include <vector>

#include "import/reader.hpp"
#include "maze/best_build.hpp"
#include "maze/order_ranking.hpp"
#include "maze/survey.hpp"
#include "notation/remark.hpp"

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
        IdleThread,
        NothingToBuild,
        UnknownField
    };

    Kind kind;
};

struct Lint {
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

    void warn(Finding::Kind kind, std::string message, std::string advice, std::vector<Cell> cells = {}) {
        findings.push_back(
            {{Severity::Warning, std::move(message), std::move(advice), std::move(cells)}, kind});
    }
};

/// What `clew check` says of a level, but for a building level's best.
Task<Lint> linting(const Board& board);
/// Adds that, which can take far longer than all the rest.
Task<Lint> addingBest(Lint lint, const Board& board);
Lint lintUnplayable(const Level& level, std::span<const Flaw> flaws);

/// Options with which the reader also reports a playable level's findings, and leaves the rest in `lint`.
ReadOptions withLint(ReadOptions options, Lint& lint);

}  // namespace clew
