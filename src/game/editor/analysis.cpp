#include "game/editor/analysis.hpp"

#include "game/view/playback.hpp"

namespace clew {

Task<Analysis> analysing(Level level, bool showSearch) {
    const auto board = Board::make(level);
    Analysis analysis{.overlay = std::make_unique<Overlay>(level.grid)};
    if (!board) {
        analysis.review = reviewUnplayable(level);
        co_return analysis;
    }
    analysis.review = co_await reviewing(*board);
    if (showSearch) co_await markingSolution(*board, *analysis.overlay);
    for (const Cell cell : analysis.review.unreachable)
        analysis.overlay->add(level.grid.index(cell), mark::unreachable);
    co_return analysis;
}

Task<Review> completingReview(Review review, Level level) {
    const Board board = Board::make(std::move(level)).value();
    Task<Review> adding = addingBest(std::move(review), board);
    co_return co_await adding;
}

}  // namespace clew
