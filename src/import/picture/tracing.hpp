#pragma once

#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace clew {

/// A picture's maze as rows of symbols.
struct Tracing {
    /// `#` and `.`, packed. With other colours, which go by their names, commas part the cells.
    std::string rows;
    int colouredTiles = 0;
    /// Either main colour could be the wall, so they go by the names `dark` and `light`.
    bool isWallUnclear = false;
};

tl::expected<Tracing, std::string> tracePicture(std::string_view bytes);

}  // namespace clew
