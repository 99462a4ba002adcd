#pragma once

#include <algorithm>
#include <cstddef>

#include "maze/progress.hpp"

namespace clew {

/// One part of a long job, which fills the progress bar from one percentage to another.
class Stage {
public:
    Stage(Progress& progress, std::size_t fromPercent, std::size_t toPercent)
        : progress_(&progress), from_(fromPercent), to_(toPercent) {}

    /// Returns whether to go on.
    bool report(std::size_t done, std::size_t total) {
        return progress_->report(from_ * total + (to_ - from_) * std::min(done, total), 100 * total);
    }

    /// `report`, cheap enough for an inner loop, which must end once this returns false.
    bool tick(std::size_t done, std::size_t total) { return ++ticks_ % 4096 != 0 || report(done, total); }

    /// One of `count` equal parts of this stage.
    Stage part(std::size_t index, std::size_t count) const {
        return {*progress_, from_ + (to_ - from_) * index / count,
                from_ + (to_ - from_) * (index + 1) / count};
    }

private:
    Progress* progress_;
    std::size_t from_;
    std::size_t to_;
    std::size_t ticks_ = 0;
};

}  // namespace clew
