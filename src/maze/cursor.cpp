#include "maze/cursor.hpp"

#include <algorithm>

namespace clew {

void Cursor::seek(std::size_t step) {
    step = std::min(step, trace_->steps.size());
    while (played_ < step) forward();
    while (played_ > step) backward();
}

std::vector<Cursor::Event> Cursor::ending() const {
    if (trace_->solution.solved || stack_.size() > 1) return {};
    return {{Event::Kind::GiveUp, stack_.front()}};
}

}  // namespace clew
