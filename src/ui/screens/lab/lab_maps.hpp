#pragma once

#include <array>
#include <optional>

#include "game/lab/lab.hpp"
#include "ui/screens/map/map_parts.hpp"

namespace clew {

/// A map for each of the lab's searches, with its sentence. They pan and zoom together.
class LabMaps {
public:
    struct Extras {
        /// The backtracker's tiles carry the classic digits.
        bool digits = false;
        /// Where a pasted answer parts from the backtracker.
        std::optional<Cell> divergence;
    };

    void compose(Ui& ui, Rect rect, const Lab& lab, Extras extras);
    Camera& camera() { return views_[0].camera(); }
    void invalidate();

private:
    std::array<MapView, 2> views_;
    MapDrag drag_;
    /// The step that the camera last went to.
    std::size_t followed_ = 0;
};

}  // namespace clew
