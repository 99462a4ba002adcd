#pragma once

#include "game/view/overlay.hpp"
#include "generators/recipe.hpp"
#include "maze/board.hpp"
#include "ui/draw/map_view.hpp"

namespace clew {

/// A maze with a thread through it, as a decoration.
class Vignette {
public:
    /// The ball is so many moves short of the exit. The Minotaur, if he is there, has been left far behind.
    Vignette(const Recipe& recipe, std::size_t movesLeft, bool hasMinotaur = false);

    void draw(Canvas& canvas, Rect rect);

private:
    Board board_;
    Overlay overlay_;
    Position ball_;
    std::optional<Cell> minotaur_;
    MapView map_;
};

}  // namespace clew
