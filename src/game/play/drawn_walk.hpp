#pragma once

#include <vector>

#include "game/play/play.hpp"

namespace clew {

/// A walk that the player draws by dragging from the ball. Nothing is walked until they let go.
class DrawnWalk {
public:
    /// Follows the pointer to a tile nearby or in line. Going back along the drawing rubs it out.
    void dragTo(const Play& play, Cell target);
    std::vector<Action> actions() const;

private:
    bool advance(const Play& play, Cell target);

    std::vector<Move> moves_;
};

}  // namespace clew
