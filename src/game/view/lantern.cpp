#include "game/view/lantern.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "maze/sight.hpp"

namespace clew {

Lantern::Lantern(const Board& board, Overlay& overlay)
    : board_(&board), overlay_(&overlay), spent_(isDark() ? board.grid().tiles().size() / 64 + 1 : 0) {}

void Lantern::shineFrom(Position position) {
    if (!isDark() || std::exchange(eye_, position.tile()) == position.tile()) return;
    const Grid& grid = board_->grid();
    const Cell eye = board_->cell(position);
    const int reach = *board_->header().light;
    std::vector<Cell> visible = visibleFrom(grid, eye, reach);

    std::vector<Cell> leftBehind;
    std::ranges::set_difference(lit_, visible, std::back_inserter(leftBehind));
    for (const Cell cell : leftBehind) overlay_->setLight(grid.index(cell), brightness::remembered);
    for (const Cell cell : visible) {
        // Full brightness fades over the last two tiles, to a little above a remembered tile.
        const Cell away{cell.row - eye.row, cell.col - eye.col};
        const double toEdge = reach + 0.5 - std::sqrt(away.row * away.row + away.col * away.col);
        overlay_->setLight(grid.index(cell), std::min(3 + static_cast<int>(toEdge * 2), brightness::full));
    }
    lit_ = std::move(visible);
}

void Lantern::rememberFrom(Position position) {
    if (!isDark()) return;
    const Grid& grid = board_->grid();
    const Cell eye = board_->cell(position);
    const int reach = *board_->header().light;
    for (const auto [row, firstCol, lastCol] : floorInSight(grid, eye, reach)) {
        for (int col = firstCol; col <= lastCol;) {
            const TileIndex tile = grid.index({row, col});
            std::uint64_t& word = spent_[tile / 64];
            const int skipped = std::countr_one(word >> tile % 64);
            if (skipped == 0 && remember({row, col}, eye, reach)) word |= std::uint64_t{1} << tile % 64;
            col += std::max(skipped, 1);
        }
    }
}

bool Lantern::remember(Cell cell, Cell eye, int reach) {
    const Grid& grid = board_->grid();
    bool whole = true;
    for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
        for (int col = cell.col - 1; col <= cell.col + 1; ++col) {
            const Cell near{row, col};
            const TileIndex tile = grid.index(near);
            if (near != cell && grid[tile] != Tile::Wall) continue;
            if (overlay_->light(tile) != brightness::unseen || !grid.contains(near)) continue;
            if (isInReach(eye, near, reach)) {
                overlay_->setLight(tile, brightness::remembered);
            } else {
                whole = false;
            }
        }
    }
    return whole;
}

void Lantern::reveal(TileIndex tile) {
    if (!isDark()) return;
    const Grid& grid = board_->grid();
    const int down = grid.offset(Direction::Down);
    for (const TileIndex middle : {tile - down, tile, tile + down}) {
        for (const TileIndex near : {middle - 1, middle, middle + 1}) {
            if ((near == tile || grid[near] == Tile::Wall) && overlay_->light(near) == brightness::unseen) {
                overlay_->setLight(near, brightness::remembered);
            }
        }
    }
}

}  // namespace clew
