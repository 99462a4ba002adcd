#include "maze/sight.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace clew {
namespace {

/// A line from the eye, which goes so many columns to the right in so many rows away.
struct Slope {
    int cols;
    int rows;

    friend bool operator<(Slope a, Slope b) { return a.cols * b.rows < b.cols * a.rows; }
    friend bool operator==(Slope a, Slope b) { return a.cols * b.rows == b.cols * a.rows; }
};

/// The lines from one slope to another, both included.
struct Beam {
    Slope left;
    Slope right;

    /// The part that is within these columns at a depth in half rows.
    Beam through(int first, int last, int halfRows) const {
        return {std::max(left, Slope{2 * first - 1, halfRows}),
                std::min(right, Slope{2 * last + 1, halfRows})};
    }
};

int floorOf(int top, int bottom) {
    return top / bottom - (top % bottom < 0 ? 1 : 0);
}

/// A row above or below the eye. Its columns count from the eye's.
struct Rank {
    /// The tiles in the eye's column: in this row, and in the row before.
    const Tile* tiles;
    const Tile* nearer;
    Cell origin;
    int depth;
    /// What is both in reach and in the grid.
    int firstCol;
    int lastCol;

    /// Notes the floor whose centre a beam meets, and what is left of the beam beyond this row.
    void cross(Beam beam, std::vector<Stripe>& seen, std::vector<Beam>& onward) const {
        const int end = std::min(outermost(beam.right, 1), lastCol) + 1;
        for (int first = std::max(outermost(beam.left, -1), firstCol); first < end; ++first) {
            if (tiles[first] == Tile::Wall) continue;
            const void* wall = std::memchr(tiles + first, symbolOf(Tile::Wall), end - first);
            const int last = (wall ? static_cast<int>(static_cast<const Tile*>(wall) - tiles) : end) - 1;
            const Beam in = beam.through(first, last, 2 * depth - 1);
            if (in.left < in.right ||
                (in.left == in.right && !isPinched(in.left, first, -1) && !isPinched(in.left, last, 1))) {
                const int from = std::max(first, -floorOf(-depth * in.left.cols, in.left.rows));
                const int to = std::min(last, floorOf(depth * in.right.cols, in.right.rows));
                if (from <= to) seen.push_back({origin.row, origin.col + from, origin.col + to});
                const Beam out = in.through(first, last, 2 * depth + 1);
                if (!(out.right < out.left)) onward.push_back(out);
            }
            first = last + 1;
        }
    }

    /// The last column to one side (-1 or 1) that a line touches in this row.
    int outermost(Slope line, int side) const {
        return floorOf(2 * depth * line.cols + side * std::abs(line.cols) + line.rows, 2 * line.rows);
    }

    /// Whether a line enters a tile by a corner at which two walls meet.
    bool isPinched(Slope line, int col, int side) const {
        return line == Slope{2 * col + side, 2 * depth - 1} && tiles[col + side] == Tile::Wall &&
               nearer[col] == Tile::Wall;
    }
};

}  // namespace

// Beams go outwards a row at a time and split at walls, so the cost follows what is seen. The grid's border
// stops them all.
std::vector<Stripe> floorInSight(const Grid& grid, Cell eye, int reach) {
    const Tile* const middle = &grid.tiles()[grid.index(eye)];
    int first = 0;
    int last = 0;
    while (first > -reach && middle[first - 1] != Tile::Wall) --first;
    while (last < reach && middle[last + 1] != Tile::Wall) ++last;
    std::vector<Stripe> seen{{eye.row, eye.col + first, eye.col + last}};

    for (const Direction away : {Direction::Up, Direction::Down}) {
        std::vector<Beam> beams{{{2 * first - 1, 1}, {2 * last + 1, 1}}};
        std::vector<Beam> onward;
        const int offset = grid.offset(away);
        for (int depth = 1, width = reach; depth <= reach && !beams.empty(); ++depth) {
            while (!isInReach({}, {depth, width}, reach)) --width;
            const Rank rank{.tiles = middle + depth * offset,
                            .nearer = middle + (depth - 1) * offset,
                            .origin = {eye.row + (away == Direction::Up ? -depth : depth), eye.col},
                            .depth = depth,
                            .firstCol = -std::min(width, eye.col),
                            .lastCol = std::min(width, grid.cols() - 1 - eye.col)};
            for (const Beam beam : beams) rank.cross(beam, seen, onward);
            beams.swap(onward);
            onward.clear();
        }
    }
    return seen;
}

std::vector<Cell> visibleFrom(const Grid& grid, Cell eye, int reach) {
    const Cell corner{eye.row - reach - 1, eye.col - reach - 1};
    const std::size_t side = 2 * reach + 3;
    const auto place = [&](int row, int col) { return (row - corner.row) * side + col - corner.col; };
    std::vector<std::uint8_t> seen(side * side);
    std::vector<std::uint8_t> besideSeen(side * side);
    for (const auto [row, first, last] : floorInSight(grid, eye, reach)) {
        std::fill_n(&seen[place(row, first)], last - first + 1, 1);
        for (const int near : {row - 1, row, row + 1})
            std::fill_n(&besideSeen[place(near, first - 1)], last - first + 3, 1);
    }

    std::vector<Cell> visible;
    for (int row = eye.row - reach; row <= eye.row + reach; ++row) {
        for (int col = eye.col - reach; col <= eye.col + reach; ++col) {
            const Cell cell{row, col};
            if (besideSeen[place(row, col)] == 0 || !grid.contains(cell) || !isInReach(eye, cell, reach))
                continue;
            if (seen[place(row, col)] != 0 || grid.at(cell) == Tile::Wall) visible.push_back(cell);
        }
    }
    return visible;
}

}  // namespace clew
