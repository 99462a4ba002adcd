#include "game/view/lantern.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "maze/sight.hpp"

namespace clew {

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
