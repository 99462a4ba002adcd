#pragma once

#include <memory>

#include "game/review.hpp"
#include "game/view/overlay.hpp"

namespace clew {

/// What the editor shows of a level besides its tiles.
struct Analysis {
    Review review;
    /// The solver's route and dead ends, and the floor that cannot be reached.
    std::unique_ptr<Overlay> overlay;
};

Task<Analysis> analysing(Level level, bool showSearch);

/// The review of a playable building level, with its best.
Task<Review> completingReview(Review review, Level level);

}  // namespace clew
