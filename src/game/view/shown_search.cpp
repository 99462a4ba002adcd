#include "game/view/shown_search.hpp"

#include <algorithm>

namespace clew {

Task<std::unique_ptr<ShownSearch>> ShownSearch::making(const Board& board, SearchPlan plan,
                                                       std::optional<Line> line) {
    std::unique_ptr<SearchCursor> cursor = co_await searching(board, plan);
    co_return std::make_unique<ShownSearch>(board, plan, std::move(cursor), line);
}

void ShownSearch::seek(std::size_t step) {
    const bool concludes = step >= cursor_->length();
    // Beside a longer search, it is asked for its end in every frame.
    if (std::exchange(isConcluded_, concludes) && concludes) return;
    concludes ? playback_.conclude() : playback_.seek(step);
}

Task<> ShownSearch::seeking(std::size_t step) {
    step = std::min(step, cursor_->length());
    do {
        seek(oneFrameTowards(cursor_->played(), step, stepsInAFrame()));
        co_yield Progress{cursor_->played(), step};
    } while (cursor_->played() != step);
}

Scene ShownSearch::scene() const {
    Scene scene = sceneOf(*board_, &overlay_, cursor_->head());
    if (board_->hasMinotaur()) scene.faint = Faint::DeadEnds;
    return scene;
}

}  // namespace clew
