#include "maze/estimate.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace clew {
namespace {

/// More exits are taken as the one rectangle around them, so that a guess stays cheap.
constexpr std::size_t mostExitsApart = 16;

int longestEdgeOfIce(const Grid& grid) {
    int longest = 0;
    std::vector<int> down(grid.cols());
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0, across = 0; col < grid.cols(); ++col) {
            const bool isIce = grid.row(row)[col] == Tile::Ice;
            across = isIce ? across + 1 : 0;
            down[col] = isIce ? down[col] + 1 : 0;
            longest = std::max({longest, across, down[col]});
        }
    }
    return longest;
}

}  // namespace

Estimate::Estimate(const Board& board) : stride_(1 + (board.hasIce() ? longestEdgeOfIce(board.grid()) : 0)) {
    addExits(board.exits());
    if (!board.isPlain()) addPortals(board.grid());
}

void Estimate::addExits(const std::vector<Cell>& exits) {
    if (exits.size() <= mostExitsApart) {
        for (const Cell exit : exits) targets_.push_back({exit, exit});
        return;
    }
    const auto [left, right] = std::ranges::minmax(exits, {}, &Cell::col);
    targets_.push_back({{exits.front().row, left.col}, {exits.back().row, right.col}});
}

void Estimate::addPortals(const Grid& grid) {
    std::array<std::vector<Cell>, portalKinds> pairs;
    grid.forEachFeature([&](Cell cell, Tile tile) {
        if (isPortal(tile)) pairs[kindOf(tile)].push_back(cell);
    });
    const std::size_t firstPortal = targets_.size();
    std::vector<Cell> farEnds;
    for (const std::vector<Cell>& ends : pairs) {
        for (std::size_t end = 0; end < ends.size(); ++end) {
            targets_.push_back({ends[end], ends[end], from(ends[1 - end])});
            farEnds.push_back(ends[1 - end]);
        }
    }
    // Each round allows for one more portal on the way.
    for (std::size_t round = 0; round < farEnds.size(); ++round) {
        for (std::size_t end = 0; end < farEnds.size(); ++end)
            targets_[firstPortal + end].movesLeft = from(farEnds[end]);
    }
}

std::uint32_t Estimate::from(Cell cell) const {
    const auto movesAlong = [this](int at, int first, int last) {
        const int tiles = std::abs(at - std::clamp(at, first, last));
        return static_cast<std::uint32_t>(stride_ == 1 ? tiles : (tiles + stride_ - 1) / stride_);
    };
    std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
    for (const auto& [first, last, movesLeft] : targets_) {
        least = std::min(least, movesAlong(cell.row, first.row, last.row) +
                                    movesAlong(cell.col, first.col, last.col) + movesLeft);
    }
    return least;
}

}  // namespace clew
