#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/view/overlay.hpp"
#include "maze/cursor.hpp"

namespace clew {

/// Keeps the light of a dark level on an overlay; on a lit level it does nothing. The board and the
/// overlay must outlive it.
class Lantern {
public:
    Lantern(const Board& board, Overlay& overlay);

    /// Lights what is in sight from here. What was lit before stays dimly.
    void shineFrom(Cell eye);
    /// Puts what is in sight from here on the map, dimly: far cheaper than `shineFrom`, for a tile that is
    /// only passed. What is lit stays lit.
    void rememberFrom(Cell eye);
    /// Puts each tile that a move passes or ends on, and the walls around it, on the map, dimly.
    void reveal(Edge edge);

    /// The tiles on the map, as `writeSeen` spells them.
    std::string seen() const;
    /// Puts such tiles on the map, dimly.
    void recall(std::string_view seen);

    bool isDark() const { return board_->header().light.has_value(); }
    bool isInSight(TileIndex tile) const {
        return !isDark() || overlay_->light(tile) > brightness::remembered;
    }

private:
    /// Remembers a tile in sight and the walls around it. Returns whether all of them were in reach.
    bool remember(Cell cell, Cell eye, int reach);

    const Board* board_;
    Overlay* overlay_;
    std::optional<Cell> eye_;
    std::vector<Cell> lit_;
    /// A bit a tile, set once seeing that tile again can add nothing to the map.
    std::vector<std::uint64_t> spent_;
};

}  // namespace clew
