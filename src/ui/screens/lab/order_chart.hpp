#pragma once

#include "game/session/puzzle.hpp"
#include "maze/order_ranking.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// The step counts of all 24 direction orders, best first, as bars to click on.
class OrderChart {
public:
    /// Counts again, in the background, if the level or the peek has changed.
    void tick(Context& context, const PuzzlePtr& puzzle, bool peek);
    void compose(Ui& ui, Rect rect, Strategy current, const std::function<void(Strategy)>& choose) const;

private:
    PuzzlePtr puzzle_;
    bool peek_ = false;
    std::vector<OrderResult> results_;
    Workers::Ticket counting_;
};

}  // namespace clew
