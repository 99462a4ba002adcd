#include "maze/difficulty.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace clew {
namespace {

// These are in tosses of a coin, and fitted to the campaign.
constexpr double perRule = 4;
/// Where each grade above the first begins.
constexpr std::array<double, hardest - 1> gradeStarts{9, 14, 19, 26};

int gradeOf(const Board& board, double luck) {
    bool hasArrows = false;
    bool hasPortals = false;
    board.grid().forEachFeature([&](Cell /*cell*/, Tile tile) {
        hasArrows |= arrowOf(tile).has_value();
        hasPortals |= isPortal(tile);
    });
    const Header& header = board.header();
    // Ice counts through its many choices. Portals and the Minotaur cannot be followed by eye, and count
    // twice.
    const std::array plain{hasArrows, board.keys() != 0, header.light.has_value(), board.hasSolidThread()};
    const std::array heavy{hasPortals, board.hasMinotaur()};
    const double score = luck + perRule * static_cast<double>(std::ranges::count(plain, true) +
                                                              2 * std::ranges::count(heavy, true));
    return 1 + static_cast<int>(std::ranges::upper_bound(gradeStarts, score) - gradeStarts.begin());
}

}  // namespace

int difficultyOf(const Board& board, const RouteFacts& routes) {
    return gradeOf(board, routes.luck);
}

int difficultyOf(const Board& board, const BestBuild& best) {
    const auto ground = static_cast<double>(board.grid().groundTiles());
    double builds = 1;
    for (std::size_t wall = 0; wall < best.walls.size(); ++wall)
        builds *= (ground - static_cast<double>(wall)) / static_cast<double>(wall + 1);
    // Building is a rule too.
    return gradeOf(board, perRule + std::log2(builds / static_cast<double>(best.ties)));
}

}  // namespace clew
