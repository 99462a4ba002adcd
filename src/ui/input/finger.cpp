#include "ui/input/finger.hpp"

#include <cmath>

namespace clew {

std::optional<Finger::Gesture> Finger::follow(const Pointer& pointer) {
    constexpr float shortestSwipe = 18;
    if (pointer.kind == Pointer::Kind::Down) landed_ = pointer.at;
    if (pointer.button != Pointer::Button::Left) landed_.reset();
    if (pointer.kind != Pointer::Kind::Up || !landed_) return std::nullopt;
    const float across = pointer.at.x - landed_->x;
    const float down = pointer.at.y - landed_->y;
    landed_.reset();
    if (std::hypot(across, down) < shortestSwipe) return Gesture{};
    if (std::abs(across) > std::abs(down)) return Gesture{across < 0 ? Direction::Left : Direction::Right};
    return Gesture{down < 0 ? Direction::Up : Direction::Down};
}

}  // namespace clew
