#pragma once

#include <optional>
#include <vector>

#include "game/kinds/level_kind.hpp"
#include "game/view/scene.hpp"
#include "maze/board.hpp"

namespace clew {

/// All that a small picture of a board needs, in little memory whatever the board's size. Of a dark level it
/// shows only what the player sees from the start.
class Miniature {
public:
    static constexpr int longestSide = 512;

    explicit Miniature(const Board& board);

    Scene scene() const {
        return {.grid = &grid_,
                .overlay = light_ ? &*light_ : nullptr,
                .dark = light_.has_value(),
                .hasSolidThread = hasSolidThread_};
    }
    Cell start() const { return start_; }
    const LevelKind& kind() const { return *kind_; }
    /// In reading order.
    const std::vector<Cell>& exits() const { return exits_; }

private:
    Grid grid_;
    std::optional<Overlay> light_;
    const LevelKind* kind_;
    bool hasSolidThread_;
    Cell start_;
    std::vector<Cell> exits_;
};

}  // namespace clew
