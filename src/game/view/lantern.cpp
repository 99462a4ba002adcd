#include "game/view/lantern.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "game/storage/seen.hpp"
#include "maze/sight.hpp"

namespace clew {

Lantern::Lantern(const Board& board, Overlay& overlay)
    : board_(&board), overlay_(&overlay), spent_(isDark() ? board.grid().tiles().size() / 64 + 1 : 0) {}

void Lantern::shineFrom(Cell eye) {
    if (!isDark() || std::exchange(eye_, eye) == eye) return;
    const Grid& grid = board_->grid();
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

void Lantern::rememberFrom(Cell eye) {
    if (!isDark()) return;
    const Grid& grid = board_->grid();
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

std::string Lantern::seen() const {
    const Grid& grid = board_->grid();
    std::vector<SeenSpan> spans;
    std::size_t at = 0;
    for (int row = 0; row < grid.rows() && isDark(); ++row) {
        for (TileIndex tile = grid.index({row, 0}), end = tile + grid.cols(); tile < end; ++tile, ++at) {
            if (!overlay_->has(tile, decal::light)) continue;
            if (spans.empty() || spans.back().end != at) spans.push_back({at, at});
            ++spans.back().end;
        }
    }
    return writeSeen(spans);
}

void Lantern::recall(std::string_view seen) {
    const Grid& grid = board_->grid();
    const std::size_t cols = grid.cols();
    const std::size_t tiles = isDark() ? grid.rows() * cols : 0;
    for (const SeenSpan span : readSeen(seen)) {
        for (std::size_t at = span.begin; at < std::min(span.end, tiles); ++at) {
            const TileIndex tile = grid.index({static_cast<int>(at / cols), static_cast<int>(at % cols)});
            if (!overlay_->has(tile, decal::light)) overlay_->setLight(tile, brightness::remembered);
        }
    }
}

void Lantern::reveal(Edge edge) {
    if (!isDark()) return;
    const Move move = board_->move(edge.from, edge.move);
    const int offset = board_->grid().offset(move.direction);
    const auto show = [this](Cell cell) { remember(cell, cell, 1); };
    for (TileIndex tile = move.stop; tile != move.before.tile(); tile -= offset)
        show(board_->grid().cell(tile));
    if (move.tookPortal()) show(board_->cell(move.to));
}

}  // namespace clew
