#include "game/editor/analysis.hpp"

#include "game/view/playback.hpp"

namespace clew {
namespace {

Task<Analysis> overlaying(Lint lint, std::shared_ptr<const Board> board, Insight insight) {
    const Grid& grid = board->grid();
    Analysis analysis{std::move(lint), std::make_unique<Overlay>(grid), board};
    Overlay& overlay = *analysis.overlay;
    if (insight == Insight::Search) co_await showingSolution(*board, overlay);
    if (insight == Insight::Best)
        co_await kindOf(board->header()).showingBest(*board, analysis.lint, overlay);
    if (insight == Insight::Light && board->header().light) {
        for (TileIndex tile = 0; tile < grid.tiles().size(); ++tile)
            overlay.setLight(tile, brightness::remembered);
        analysis.lantern.emplace(*board, overlay);
    }
    for (const Cell cell : analysis.lint.unreachable) overlay.add(grid.index(cell), decal::unreachable);
    co_return analysis;
}

}  // namespace

Task<Analysis> analysing(Level level, Insight insight) {
    auto made = Board::make(level);
    if (!made) {
        Analysis unplayable{lintUnplayable(level, made.error()), std::make_unique<Overlay>(level.grid)};
        co_return unplayable;
    }
    const auto board = std::make_shared<const Board>(std::move(*made));
    Lint lint = co_await linting(*board);
    Task<Analysis> rest = overlaying(std::move(lint), board, insight);
    co_return co_await rest;
}

Task<Analysis> completing(Lint lint, std::shared_ptr<const Board> board, Insight insight) {
    Task<Lint> adding = addingBest(std::move(lint), *board);
    lint = co_await adding;
    Task<Analysis> rest = overlaying(std::move(lint), board, insight);
    co_return co_await rest;
}

}  // namespace clew
