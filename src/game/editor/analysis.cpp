#include "game/editor/analysis.hpp"

#include "game/view/playback.hpp"

namespace clew {

Analysis analyse(const Level& level, bool showSearch) {
    const auto board = Board::make(level);
    Analysis analysis{board ? review(*board) : review(level), std::make_unique<Overlay>(level.grid)};
    if (board && showSearch) markSolution(*board, record(*board, level.header.strategy), *analysis.overlay);
    for (const Cell cell : analysis.review.unreachable)
        analysis.overlay->add(level.grid.index(cell), mark::unreachable);
    return analysis;
}

}  // namespace clew
