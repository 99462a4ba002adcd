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

private:
    bool hasLooked_;
    Workers::Ticket looking_;
    std::optional<DraftSlot::Abandoned> found_;
};

}  // namespace clew
