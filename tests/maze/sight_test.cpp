#include "maze/sight.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "support/boards.hpp"

namespace clew::test {
namespace {

using testing::Contains;
using testing::Not;

/// Follows the line between two tile centres. It may graze a wall's corner, but not pass between two.
bool inLineOfSight(const Grid& grid, Cell eye, Cell target) {
    const int rows = std::abs(target.row - eye.row);
    const int cols = std::abs(target.col - eye.col);
    const Direction vertical = target.row < eye.row ? Direction::Up : Direction::Down;
    const Direction sideways = target.col < eye.col ? Direction::Left : Direction::Right;
    const auto isWall = [&](Cell cell) { return grid.at(cell) == Tile::Wall; };

    for (Cell at = eye; at != target;) {
        const int lead =
            (1 + 2 * std::abs(at.col - eye.col)) * rows - (1 + 2 * std::abs(at.row - eye.row)) * cols;
        if (lead == 0 && isWall(neighbour(at, vertical)) && isWall(neighbour(at, sideways))) return false;
        if (lead >= 0) at = neighbour(at, vertical);
        if (lead <= 0) at = neighbour(at, sideways);
        if (isWall(at)) return false;
    }
    return true;
}

/// The rule as written, tile by tile.
std::vector<Cell> visibleByTheRule(const Grid& grid, Cell eye, int reach) {
    std::vector<Cell> inReach;
    Grid seen(grid.rows(), grid.cols(), Tile::Wall);
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            if ((row - eye.row) * (row - eye.row) + (col - eye.col) * (col - eye.col) > reach * (reach + 1))
                continue;
            inReach.push_back({row, col});
            if (inLineOfSight(grid, eye, {row, col})) seen.set({row, col}, Tile::Floor);
        }
    }
    std::erase_if(inReach, [&](Cell cell) {
        const int margin = grid.at(cell) == Tile::Wall ? 1 : 0;
        for (int row = cell.row - margin; row <= cell.row + margin; ++row) {
            for (int col = cell.col - margin; col <= cell.col + margin; ++col) {
                if (seen.at({row, col}) == Tile::Floor) return false;
            }
        }
        return true;
    });
    return inReach;
}

RC_GTEST_PROP(Sight, FollowsTheRuleAmongPillars, ()) {
    std::mt19937 random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const int reach = 1 + below(std::array{4, 20, maxLight}[below(3)]);
    const int wallsInThousand = std::array{0, 3, 10, 30, 100, 250, 500}[below(7)];
    const int rows = 1 + below(3 * reach);
    Grid grid(rows, 1 + below(3 * reach));
    for (int row = 0; row < rows; ++row) {
        for (Tile& tile : grid.row(row)) {
            const Tile open = below(10) == 0 ? doorTile(0) : Tile::Floor;
            tile = below(1000) < wallsInThousand ? Tile::Wall : open;
        }
    }
    const Cell eye{below(rows), below(grid.cols())};
    grid.set(eye, Tile::Floor);
    RC_ASSERT(visibleFrom(grid, eye, reach) == visibleByTheRule(grid, eye, reach));
}

// Lines through corners are where a sweep goes wrong, and these hold every way to meet them near the eye.
TEST(Sight, FollowsTheRuleOnEverySmallGrid) {
    for (const Cell eye : {Cell{0, 0}, Cell{0, 3}, Cell{3, 0}, Cell{3, 3}}) {
        for (unsigned walls = 0; walls < 1U << 16U; ++walls) {
            Grid grid(4, 4);
            for (int tile = 0; tile < 16; ++tile) {
                if ((walls >> tile & 1U) != 0) grid.set({tile / 4, tile % 4}, Tile::Wall);
            }
            if (grid.at(eye) == Tile::Wall) continue;
            ASSERT_EQ(visibleFrom(grid, eye, 4), visibleByTheRule(grid, eye, 4)) << walls;
        }
    }
}

TEST(Sight, ReachesAsFarAsTheLight) {
    const auto visible = visibleFrom(gridOf({"......."}), {0, 0}, 3);
    EXPECT_THAT(visible, testing::ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{0, 2}, Cell{0, 3}));
}

TEST(Sight, ShowsAWallButNotWhatIsBehindIt) {
    const auto visible = visibleFrom(gridOf({"..#..", "###.."}), {0, 0}, 9);
    EXPECT_THAT(visible, Contains(Cell{0, 2}));
    EXPECT_THAT(visible, Contains(Cell{1, 2}));
    EXPECT_THAT(visible, Not(Contains(Cell{0, 3})));
}

TEST(Sight, DoesNotSlipBetweenTwoCorners) {
    EXPECT_THAT(visibleFrom(gridOf({".#", "#."}), {0, 0}, 9), Not(Contains(Cell{1, 1})));
    EXPECT_THAT(visibleFrom(gridOf({".#", ".."}), {0, 0}, 9), Contains(Cell{1, 1}));
}

}  // namespace
}  // namespace clew::test
