#include "generators/aims.hpp"

#include <algorithm>
#include <array>

#include "maze/best_build.hpp"
#include "maze/route_facts.hpp"
#include "maze/solver.hpp"

namespace clew {
namespace {

/// The moves of the shortest route, both ends included.
struct Band {
    int fewest;
    int most;

    int missedBy(int moves) const { return std::max({fewest - moves, moves - most, 0}); }
};

// By difficulty.
constexpr std::array iceBands{Band{7, 9}, Band{12, 14}, Band{18, 22}};
constexpr std::array minotaurBands{Band{10, 15}, Band{18, 26}, Band{32, 44}};
constexpr std::array threadBands{Band{6, 8}, Band{10, 12}, Band{14, 18}};
constexpr std::array leastBest{30, 50, 70};

constexpr int perfect = 1'000;

int lack(std::size_t count, int wanted) {
    return std::max(wanted - static_cast<int>(count), 0);
}

Rating ratingFor(int shortfall) {
    return {std::max(perfect - shortfall, 1), shortfall == 0};
}

/// One shortest route, with a choice at many of its stops, among as many places again that lead astray.
Rating rateIce(const Board& board, Band band) {
    const RouteFacts facts = findingRouteFacts(board).finish();
    if (!facts.shortest) return {};
    const auto moves = static_cast<int>(*facts.shortest);
    // A few rocks on open ice, not corridors.
    const Grid& grid = board.grid();
    const int inside = (grid.rows() - 2) * (grid.cols() - 2);
    const int rocks = inside - static_cast<int>(grid.groundTiles()) - 2;
    return ratingFor(4 * band.missedBy(moves) + (facts.shortestRoutes > 1 ? 2 : 0) +
                     lack(facts.choices, 2 * band.fewest / 3) + lack(facts.positions, 2 * band.fewest) +
                     std::max(rocks - inside / 5, 0));
}

/// He at least doubles the shortest route, and few routes get past him as quickly.
Rating rateMinotaur(const Board& board, Band band) {
    const RouteFacts facts = findingRouteFacts(board).finish();
    if (!facts.shortest) return {};
    const auto moves = static_cast<int>(*facts.shortest);
    const auto without =
        static_cast<int>(findingRouteFacts(board.withoutMinotaur().value()).finish().shortest.value());
    return ratingFor(band.missedBy(moves) + 2 * std::max(2 * without - std::max(moves, band.fewest), 0) +
                     (facts.shortestRoutes > 2 ? 1 : 0) + lack(facts.choices, band.fewest / 2) +
                     lack(facts.positions, 3 * band.fewest) / 3);
}

/// One shortest route, which turns both ways and so is no plain spiral, and no way out for a loose thread.
Rating rateThread(const Board& board, Band band) {
    const RouteFacts facts = findingRouteFacts(board).finish();
    if (!facts.shortest) return {};
    std::size_t rights = 0;
    std::size_t lefts = 0;
    for (std::size_t move = 1; move < facts.route.size(); ++move) {
        rights += facts.route[move].move == rightOf(facts.route[move - 1].move) ? 1 : 0;
        lefts += rightOf(facts.route[move].move) == facts.route[move - 1].move ? 1 : 0;
    }
    const Board loose = board.withLooseThread();
    return ratingFor(2 * band.missedBy(static_cast<int>(*facts.shortest)) +
                     (facts.shortestRoutes > 1 ? 2 : 0) + (measuringShortest(loose).finish() ? 6 : 0) +
                     lack(std::min(lefts, rights), band.fewest / 4) + lack(facts.choices, band.fewest / 2) +
                     lack(facts.positions, 4 * band.fewest) / 4);
}

/// The best build at least trebles the solver's steps and takes every wall, and few others match it. With
/// several walls, it cannot be found one wall at a time. Blocking the way just before the exit is never best.
Rating rateBuilding(const Board& board, int least) {
    const auto best = findingBestBuild(board).finish();
    if (!best) return {};
    const auto unbuilt = static_cast<int>(solving(board, board.header().strategy).finish().steps);
    const int walls = board.header().walls;
    const bool isGreedy = walls > 1 && stepsWallByWall(board) == best->steps;
    return ratingFor(lack(best->steps, std::max(least, 3 * unbuilt)) + 4 * lack(best->walls.size(), walls) +
                     (static_cast<int>(best->ties) > walls * walls ? 3 : 0) + (isGreedy ? 3 : 0) +
                     (buildsNearExit(board, *best) ? 12 : 0));
}

}  // namespace

Rating rate(const Board& board, MazeStyle style, Difficulty difficulty) {
    const auto rank = static_cast<std::size_t>(difficulty);
    if (style == MazeStyle::Ice) return rateIce(board, iceBands[rank]);
    if (style == MazeStyle::Minotaur) return rateMinotaur(board, minotaurBands[rank]);
    if (style == MazeStyle::Thread) return rateThread(board, threadBands[rank]);
    return rateBuilding(board, leastBest[rank]);
}

}  // namespace clew
