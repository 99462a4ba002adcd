#pragma once

#include <memory>
#include <string_view>

#include "game/view/overlay.hpp"
#include "maze/build.hpp"
#include "ui/draw/map_view.hpp"

namespace clew {

/// A small level in the help, on which the game's own rules play out an example.
class HelpPicture {
public:
    /// Plays the walk. It shows the last one with the Minotaur's answer, and a solid thread whole.
    HelpPicture(std::string_view level, const std::vector<Direction>& walk);
    /// Shows the solver's search, with these walls built.
    HelpPicture(std::string_view level, Build walls);

    void draw(Canvas& canvas, Rect rect);
    std::size_t solverSteps() const { return solverSteps_; }

private:
    Board board_;
    std::unique_ptr<Overlay> overlay_;
    std::optional<Move> move_;
    Build walls_;
    std::size_t solverSteps_ = 0;
    MapView map_;
};

}  // namespace clew
