#include "game/view/miniature.hpp"

#include <algorithm>

#include "game/view/lantern.hpp"

namespace clew {

Miniature::Miniature(const Board& board)
    : kind_(&kindOf(board.header())), hasSolidThread_(board.hasSolidThread()) {
    const Grid& whole = board.grid();
    const int factor = (std::max(whole.rows(), whole.cols()) + longestSide - 1) / longestSide;
    const auto shrunk = [&](int tiles) { return (tiles + factor - 1) / factor; };
    // Tiles are sampled in pairs, because a maze's walls alternate with its floor.
    const auto source = [&](int tile, int tiles) {
        return std::min(tile / 2 * 2 * factor + tile % 2, tiles - 1);
    };
    grid_ = Grid(shrunk(whole.rows()), shrunk(whole.cols()));

    std::optional<Overlay> light;
    if (board.header().light) {
        Lantern(board, light.emplace(whole)).shineFrom(board.cell(board.start()));
        light_.emplace(grid_);
    }
    for (int row = 0; row < grid_.rows(); ++row) {
        for (int col = 0; col < grid_.cols(); ++col) {
            const TileIndex tile = whole.index({source(row, whole.rows()), source(col, whole.cols())});
            grid_.set({row, col}, whole[tile]);
            if (light) light_->add(grid_.index({row, col}), (*light)[tile]);
        }
    }

    const auto place = [&](Cell cell) { return Cell{cell.row / factor, cell.col / factor}; };
    constexpr std::size_t mostExits = 200;
    start_ = place(board.cell(board.start()));
    exits_.resize(std::min(board.exits().size(), mostExits));
    std::ranges::transform(std::span(board.exits()).first(exits_.size()), exits_.begin(), place);
    std::ranges::sort(exits_);
}

}  // namespace clew
