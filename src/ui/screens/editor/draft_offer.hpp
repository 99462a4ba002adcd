#pragma once

#include "game/storage/draft.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// Looks once for work that a crash left behind, and asks whether to restore it.
class DraftOffer {
public:
    /// For the tick of the screen that the question is to appear over.
    void tick(Context& context);
    void skip() { *this = DraftOffer(true); }

    explicit DraftOffer(bool hasLooked = false) : hasLooked_(hasLooked) {}

    /// Lets go of a draft that it has yet to offer, so that the screen on top can.
    void giveWay() {
        if (looking_.isPending() || found_) *this = DraftOffer();
    }

private:
    bool hasLooked_;
    Workers::Ticket looking_;
    std::optional<DraftSlot::Abandoned> found_;
};

}  // namespace clew
