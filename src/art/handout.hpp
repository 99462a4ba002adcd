#pragma once

#include <string>
#include <string_view>

#include "art/svg_rendering.hpp"
#include "maze/search_plan.hpp"

namespace clew {

/// Past this, the tiles on a page are too small to write in.
inline constexpr int largestHandoutSide = 65;

/// Worksheets and then their answer keys, a page each, as one HTML file that needs no other.
class Handout {
public:
    /// The art must outlive it.
    explicit Handout(const Art& art);

    /// Returns whether the search finds a way out.
    Task<bool> adding(const Board& board, std::string title, SearchPlan plan);
    std::string html(std::string_view title) const;

private:
    std::string ruledMap(const Scene& scene, const OnTop& onTop);

    const Art* art_;
    SvgMaps maps_;
    std::string sheets_;
    std::string keys_;
};

}  // namespace clew
