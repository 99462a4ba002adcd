#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "maze/geometry.hpp"

namespace clew {

/// Something to say about a level, whether or not it is in a file.
struct Remark {
    Severity severity;
    std::string message;
    std::string advice;
    /// The tiles that it is about, in reading order.
    std::vector<Cell> cells;
};

}  // namespace clew
