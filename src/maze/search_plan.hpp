#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "maze/cursor.hpp"

namespace clew {

/// Scores and hints are always the backtracker's. The others are there to be compared with it.
enum class Algorithm : std::uint8_t { Backtracker, BreadthFirst, AStar, WallFollower };

struct AlgorithmInfo {
    /// On the command line.
    std::string_view name;
    std::string_view label;
};

/// In the order of `Algorithm`.
inline constexpr auto algorithms = std::to_array<AlgorithmInfo>({
    {"backtracker", "Backtracking"},
    {"breadth-first", "Breadth-first"},
    {"a-star", "A*"},
    {"wall-follower", "Wall follower"},
});

constexpr const AlgorithmInfo& infoOf(Algorithm algorithm) {
    return algorithms[static_cast<std::size_t>(algorithm)];
}

constexpr bool hasQueue(Algorithm algorithm) {
    return algorithm == Algorithm::BreadthFirst || algorithm == Algorithm::AStar;
}

struct SearchPlan {
    Algorithm algorithm = Algorithm::Backtracker;
    /// Only the backtracker peeks.
    Strategy strategy;
};

/// Runs a search, and returns it wound back to its start. The board must outlive the cursor.
Task<std::unique_ptr<SearchCursor>> searching(const Board& board, SearchPlan plan);

}  // namespace clew
