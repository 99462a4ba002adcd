#include "game/view/overlay.hpp"

namespace clew {

void Overlay::removeEverywhere(Marks marks) {
    for (Marks& tile : marks_) tile &= ~marks;
    revision_ += log_.size() + 1;
}

}  // namespace clew
