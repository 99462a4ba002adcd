#pragma once

#include <memory>
#include <optional>

#include "base/overloaded.hpp"
#include "game/view/playback.hpp"
#include "game/view/scene.hpp"
#include "maze/queue_search.hpp"
#include "maze/search_plan.hpp"
#include "maze/wall_follower.hpp"

namespace clew {

/// A search on an overlay of its own. The board must outlive it.
class ShownSearch {
public:
    /// Without a `line`, the stack's tiles are marked instead.
    static Task<std::unique_ptr<ShownSearch>> making(const Board& board, SearchPlan plan,
                                                     std::optional<Line> line);
    ShownSearch(const Board& board, SearchPlan plan, std::unique_ptr<SearchCursor> cursor,
                std::optional<Line> line)
        : board_(&board),
          plan_(plan),
          cursor_(std::move(cursor)),
          overlay_(board.grid()),
          playback_(board, *cursor_, overlay_, line) {}
    ShownSearch(const ShownSearch&) = delete;
    ShownSearch& operator=(const ShownSearch&) = delete;

    /// From its last step on, it also shows what the search concludes.
    void seek(std::size_t step);
    /// The same, in slices.
    Task<> seeking(std::size_t step);
    /// As many of its steps as can be played between two frames.
    std::size_t stepsInAFrame() const {
        return hasQueue(plan_.algorithm) ? stepsPerFrame / 8 : stepsPerFrame;
    }

    const Board& board() const { return *board_; }
    SearchPlan plan() const { return plan_; }
    const SearchCursor& cursor() const { return *cursor_; }
    /// Calls the case for the cursor's kind. A wall follower's falls to `Cursor` where it has none of its
    /// own.
    template <class... Cases>
    auto visit(Cases... cases) const {
        return std::visit([&](const auto* cursor) { return Overloaded{cases...}(*cursor); }, cursor_->kind());
    }
    /// Null for a search with a queue.
    const Cursor* stackCursor() const {
        return visit([](const Cursor& cursor) { return &cursor; },
                     [](const QueueCursor&) -> const Cursor* { return nullptr; });
    }
    const Overlay& overlay() const { return overlay_; }
    const Playback& playback() const { return playback_; }
    Playback& playback() { return playback_; }
    Scene scene() const;

private:
    const Board* board_;
    SearchPlan plan_;
    std::unique_ptr<SearchCursor> cursor_;
    Overlay overlay_;
    Playback playback_;
    bool isConcluded_ = false;
};

/// What the classic programs print for a tile: 0 unvisited, 1 wall, 2 route and 3 dead end. The overlay is
/// that of a search shown without a line.
inline char classicDigit(const Grid& grid, const Overlay& overlay, TileIndex tile) {
    if (grid[tile] == Tile::Wall) return '1';
    if (overlay.has(tile, decal::stacked)) return '2';
    return overlay.has(tile, decal::deadEnd | decal::trodden) ? '3' : '0';
}

}  // namespace clew
