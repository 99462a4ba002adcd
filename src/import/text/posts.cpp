#include "import/text/posts.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace clew {
namespace {

/// The one symbol in the stretch between two posts, or a space. Empty where there are several.
std::optional<char> symbolIn(std::string_view stretch) {
    stretch = trim(stretch, " ");
    if (stretch.empty()) return ' ';
    return stretch.find_first_not_of(stretch[0]) == std::string_view::npos ? std::optional(stretch[0])
                                                                           : std::nullopt;
}

}  // namespace

std::optional<Posts> Posts::find(std::span<const std::string_view> lines) {
    const std::size_t firstPost = lines[0].find_first_not_of(' ');
    const char post = lines[0][firstPost];
    const auto has = [&](char c) {
        return std::ranges::any_of(lines, [&](std::string_view line) { return contains(line, c); });
    };
    if (!contains("+oO", post) || !has('-') || !has('|')) return std::nullopt;

    Posts posts{post, firstPost, firstPost, 0};
    // The top line settles the pitch, unless it has posts only at its ends.
    for (std::size_t row = 0; row < lines.size(); row += 2) {
        if (row > 0 && posts.pitch < posts.lastPost - firstPost) break;
        for (std::size_t col = firstPost; col < lines[row].size(); ++col) {
            if (lines[row][col] != post) continue;
            posts.pitch = std::gcd(posts.pitch, col - firstPost);
            posts.lastPost = std::max(posts.lastPost, col);
        }
    }
    return posts.pitch >= 2 ? std::optional(posts) : std::nullopt;
}

tl::expected<std::string, std::size_t> Posts::trace(std::string_view line, int row, int rows) const {
    const std::size_t first = line.find_first_not_of(' ');
    if (first < firstPost) return tl::unexpected(first);
    if (line.size() > lastPost + 1) return tl::unexpected(lastPost + 1);
    const bool ofPosts = row % 2 == 0;
    if (!ofPosts && row + 1 == rows) return tl::unexpected(firstPost);

    std::string tiles(cols(), ' ');
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
        const bool between = tile % 2 == 1;
        const std::size_t col = firstPost + tile / 2 * pitch + tile % 2;
        const auto symbol = symbolIn(line.substr(std::min(col, line.size()), between ? pitch - 1 : 1));
        if (!symbol) return tl::unexpected(col);
        const bool drawn = *symbol == post || *symbol == '-' || *symbol == '|';
        const bool inPlace = ofPosts ? !between || *symbol == '-' : !between && *symbol == '|';
        if (drawn && !inPlace) return tl::unexpected(col);
        tiles[tile] = drawn ? '#' : *symbol;
    }
    return tiles;
}

}  // namespace clew
