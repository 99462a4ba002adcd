#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace clew {

/// The posts of a drawing such as `+--+` or `o---o`. Each post, wall and cell of it is one tile.
struct Posts {
    char post;
    std::size_t firstPost;
    std::size_t lastPost;
    /// From one post to the next.
    std::size_t pitch;

    /// Empty where the lines are no such drawing.
    static std::optional<Posts> find(std::span<const std::string_view> lines);

    std::size_t cols() const { return 2 * ((lastPost - firstPost) / pitch) + 1; }

    /// A line's tiles, as `#`, space or the mark drawn there; or else the column that does not fit.
    tl::expected<std::string, std::size_t> trace(std::string_view line, int row, int rows) const;
};

}  // namespace clew
