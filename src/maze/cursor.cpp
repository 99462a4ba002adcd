#include "maze/cursor.hpp"

#include <algorithm>

namespace clew {

void Cursor::seek(std::size_t step) {
    step = std::min(step, trace_->steps.size());
    while (played_ < step) forward();
    while (played_ > step) backward();
}

}  // namespace clew
