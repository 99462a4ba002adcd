#include "game/editor/analysis.hpp"

#include "game/view/playback.hpp"

namespace clew {
namespace {

Task<Analysis> marking(Review review, std::shared_ptr<const Board> board, Insight insight) {
    const Grid& grid = board->grid();
    Analysis analysis{std::move(review), std::make_unique<Overlay>(grid), board};
    Overlay& overlay = *analysis.overlay;
    if (insight == Insight::Search) co_await markingSolution(*board, overlay);
    if (insight == Insight::Best && !isBuilding(board->header()))
        co_await markingShortest(*board, analysis.review.routes, overlay);
    if (insight == Insight::Best && analysis.review.best) {
        const Board best = built(*board, analysis.review.best->walls);
        co_await markingSolution(best, overlay);
    }
    if (insight == Insight::Light && board->header().light) {
        for (TileIndex tile = 0; tile < grid.tiles().size(); ++tile)
            overlay.setLight(tile, brightness::remembered);
        analysis.lantern.emplace(*board, overlay);
    }
    for (const Cell cell : analysis.review.unreachable) overlay.add(grid.index(cell), mark::unreachable);
    co_return analysis;
}

}  // namespace

Task<Analysis> analysing(Level level, Insight insight) {
    auto made = Board::make(level);
    if (!made) {
        Analysis unplayable{reviewUnplayable(level), std::make_unique<Overlay>(level.grid)};
        co_return unplayable;
    }
    const auto board = std::make_shared<const Board>(std::move(*made));
    Review review = co_await reviewing(*board);
    Task<Analysis> rest = marking(std::move(review), board, insight);
    co_return co_await rest;
}

Task<Analysis> completing(Review review, std::shared_ptr<const Board> board, Insight insight) {
    Task<Review> adding = addingBest(std::move(review), *board);
    review = co_await adding;
    Task<Analysis> rest = marking(std::move(review), board, insight);
    co_return co_await rest;
}

}  // namespace clew
